package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.model.Node;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes a component's fields, taking records and arrays apart into their columns. */
record Fields(Paths paths, Columns columns, Value.Cursor cursor) {
  /** More elements than any kernel has steps. */
  private static final int MAX_WIDTH = 256;

  Value readAll() {
    return readRecord(cursor.component().roots(), List.of());
  }

  void writeAll(Value record) {
    writeRecord(cursor.component().roots(), List.of(), record);
  }

  /** With fewer indexes than the field has dimensions, returns an array. */
  Value read(Node field, List<Integer> indexes) {
    refuseCollection(field);
    if (indexes.size() < field.fullShape().size()) {
      return new Value.Tuple(
          IntStream.range(0, length(field, indexes))
              .mapToObj(i -> read(field, with(indexes, i)))
              .toList());
    }
    return field.isColumn()
        ? columns.read(cursor, field, indexes)
        : readRecord(field.children(), indexes);
  }

  void write(Node field, List<Integer> indexes, Value value) {
    refuseCollection(field);
    if (indexes.size() < field.fullShape().size()) {
      List<Value> elements = paths.parts(value);
      if (elements.size() != length(field, indexes)) {
        throw paths.escapeAll("an array has not the shape of " + field.path());
      }
      for (int i = 0; i < elements.size(); i++) {
        write(field, with(indexes, i), elements.get(i));
      }
    } else if (field.isColumn()) {
      columns.write(cursor, field, indexes, value);
    } else {
      writeRecord(field.children(), indexes, value);
    }
  }

  private void refuseCollection(Node field) {
    if (field.isCollection()) {
      throw paths.escapeAll("it copies the collection " + field.path());
    }
  }

  private Value readRecord(List<Node> fields, List<Integer> indexes) {
    return new Value.Tuple(fields.stream().map(field -> read(field, indexes)).toList());
  }

  private void writeRecord(List<Node> fields, List<Integer> indexes, Value record) {
    List<Value> members = paths.parts(record);
    for (int i = 0; i < fields.size(); i++) {
      write(fields.get(i), indexes, members.get(i));
    }
  }

  private int length(Node field, List<Integer> indexes) {
    if (field.width() > MAX_WIDTH) {
      throw paths.escapeAll("it copies all of " + field.path() + ", which is large");
    }
    return field.fullShape().get(indexes.size());
  }

  private static List<Integer> with(List<Integer> indexes, int next) {
    return Stream.concat(indexes.stream(), Stream.of(next)).toList();
  }
}
