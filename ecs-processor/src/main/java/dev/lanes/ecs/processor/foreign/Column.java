package dev.lanes.ecs.processor.foreign;

import dev.lanes.ecs.processor.model.FixedModel;
import dev.lanes.ecs.processor.model.Node;
import dev.lanes.ecs.processor.model.RowLayout;
import dev.lanes.ecs.processor.model.Words;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A field that has a getter and a setter.
 *
 * @param name the component's and then the field's
 * @param label the same as the user wrote it
 */
record Column(Node node, Words name, String label) {
  static List<Column> of(FixedModel.Section section) {
    return section.row().cells().stream().map(cell -> of(section, cell)).toList();
  }

  static Column of(FixedModel.Section section, RowLayout.Cell cell) {
    return new Column(
        cell.column(),
        section.nameOf(cell),
        section.component().savedName() + "." + cell.column().path());
  }

  /** Returns whether it is a list's size, which only the list's own calls write. */
  boolean isListSize() {
    return node.isHidden() && node.fullShape().isEmpty();
  }

  /** Returns the private constant that describes it. */
  String descriptor() {
    return name.constant() + "_FIELD";
  }

  /** Returns a parameter's name for each dimension. */
  List<String> indexes() {
    return IntStream.range(0, node.fullShape().size()).mapToObj(i -> "index" + i).toList();
  }

  /** Returns what its accessors read and write, for their comments. */
  String doc() {
    return node.fullShape().isEmpty()
        ? Escapes.comment(label)
        : "an element of " + Escapes.comment(label) + ", of shape `" + node.fullShape() + "`";
  }
}
