package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.FieldGroup;
import dev.lanes.ecs.state.image.FieldIo;
import dev.lanes.ecs.state.image.Names;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.value.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads one component's fields, by name, into a single row. */
final class ComponentReader {
  private final SavedComponent component;
  private final FieldIo<?> io;
  private final Place place;
  private final Drops drops;
  private final boolean readsUnsaved;
  private final Section row;

  /** For each depth of nested records, the fields met so far in the object being read. */
  private final List<BitSet> seen = new ArrayList<>();

  ComponentReader(SavedComponent component, LoadContext context, boolean readsUnsaved) {
    this.component = component;
    this.readsUnsaved = readsUnsaved;
    io = context.codecs().of(component);
    place = context.place();
    drops = context.drops();
    row = Section.blank(component, 1, context.isPatch());
  }

  /** Returns the row, in which the fields that the file omits have their defaults. */
  Section row() {
    return row;
  }

  void begin() {
    place.setComponent(component.name());
    row.reset(0);
    beginObject(0);
  }

  void field(String name, Input in) throws IOException {
    readNamed(component.fields(), name, 0, 0, in);
  }

  private void beginObject(int depth) {
    if (depth == seen.size()) {
      seen.add(new BitSet());
    }
    seen.get(depth).clear();
  }

  /** {@code outer} numbers, in row-major order, the record that has the field. */
  private void readNamed(FieldGroup group, String name, int depth, int outer, Input in)
      throws IOException {
    int position = group.names().position(name);
    if (position == Names.UNKNOWN) {
      drops.field(
          component.binding(), group.path(), name, group.names().current(), place, in.position());
      in.skipValue();
      return;
    }
    if (seen.get(depth).get(position)) {
      throw in.error(group.names().givenTwice(position));
    }
    seen.get(depth).set(position);
    SavedField field = group.all().get(position);
    place.setField(field.node().path());
    if (field.isRead(readsUnsaved)) {
      read(field, 0, depth, outer, in);
    } else {
      in.skipValue();
    }
    place.setField(group.path());
  }

  private void read(SavedField field, int dimension, int depth, int value, Input in)
      throws IOException {
    FieldGroup inner = field.fields();
    if (dimension < field.shape().length) {
      readDimension(field, dimension, depth, value, in);
    } else if (inner != null) {
      beginObject(depth + 1);
      in.beginObject();
      while (in.hasNext()) {
        readNamed(inner, in.readName(), depth + 1, value, in);
      }
      in.endObject();
    } else {
      if (field.hasCodec()) {
        row.setCoded(0, field, value, in.readPacked());
      } else {
        io.read(row.lanes(), 0, field, value, in.withTodaysConstant(field.node()));
      }
      row.markGiven(field, value, 0, 1);
    }
  }

  private void readDimension(SavedField field, int dimension, int depth, int outer, Input in)
      throws IOException {
    int length = field.shape()[dimension];
    if (in.peek() != ValueReader.Kind.ARRAY) {
      if (length != 1) {
        throw wrongShape(field, length, "is not an array", in);
      }
      read(field, dimension + 1, depth, outer, in);
      return;
    }
    in.beginArray();
    for (int i = 0; i < length; i++) {
      if (!in.hasNext()) {
        throw wrongShape(field, length, "has " + i, in);
      }
      read(field, dimension + 1, depth, outer * length + i, in);
    }
    if (in.hasNext()) {
      throw wrongShape(field, length, "has more", in);
    }
    in.endArray();
  }

  private static SaveException wrongShape(SavedField field, int length, String found, Input in) {
    return in.error(
        "the shape "
            + field.node().shape()
            + " needs an array of "
            + length
            + " here, but this "
            + found
            + ". Correct the file, or reshape the field in a @Migration.");
  }
}
