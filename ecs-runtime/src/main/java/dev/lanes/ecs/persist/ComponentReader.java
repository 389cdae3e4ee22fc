package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Staging;
import dev.lanes.ecs.storage.Table;
import java.io.IOException;

/**
 * Reads a component's fields, by name, straight into its lanes.
 *
 * @param <P> the generated pool
 */
final class ComponentReader<P> extends ComponentWalk<P> {
  ComponentReader(ComponentStore<?, P> store, CodecContext context) {
    super(store, context);
  }

  /** Stages a value, in which the fields that the file omits have their defaults. */
  void stage(Input in) throws IOException {
    Staging<?, P> staging = store.staging();
    staging.draftDefault(0);
    read(staging.draftPool(), staging.draftRow(), in);
    staging.commit();
  }

  /** Overwrites the fields of a row that the input gives. */
  void overwrite(Table table, int row, Input in) throws IOException {
    read(table.pool(store.binding()), row, in);
  }

  private void read(P pool, int row, Input in) throws IOException {
    in.place().setComponent(store.binding().name());
    readFields(fields, 0, pool, row, in);
    in.place().setComponent("");
  }

  private void readFields(SavedField.Group group, int rank, P pool, int row, Input in)
      throws IOException {
    in.beginObject();
    group.seen.clear();
    while (in.hasNext()) {
      SavedField field = group.all[group.names.read(in, group.seen)];
      in.place().setField(field.node.path());
      if (field.node.serializable()) {
        readField(field, 0, rank, pool, row, in);
      } else {
        in.skipValue();
      }
      in.place().setField(group.path);
    }
    in.endObject();
  }

  private void readField(SavedField field, int dimension, int rank, P pool, int row, Input in)
      throws IOException {
    if (dimension < field.shape.length) {
      readDimension(field, dimension, rank, pool, row, in);
    } else if (field.fields != null) {
      readFields(field.fields, rank, pool, row, in);
    } else {
      readValue(field, pool, row, in);
    }
  }

  private void readDimension(SavedField field, int dimension, int rank, P pool, int row, Input in)
      throws IOException {
    int length = field.shape[dimension];
    boolean bare = in.peek() != ValueReader.Kind.ARRAY;
    if (!bare) {
      in.beginArray();
    } else if (length != 1) {
      throw wrongShape(field, length, "is not an array", in);
    }
    for (int i = 0; i < length; i++) {
      if (!in.hasNext()) {
        throw wrongShape(field, length, "has " + i, in);
      }
      at[rank] = i;
      readField(field, dimension + 1, rank + 1, pool, row, in);
    }
    if (!bare) {
      if (in.hasNext()) {
        throw wrongShape(field, length, "has more", in);
      }
      in.endArray();
    }
  }

  private void readValue(SavedField field, P pool, int row, Input in) throws SaveException {
    try {
      in.nesting().beginCodec();
      serializer().read(pool, row, field.node.id(), at, in, context);
      in.nesting().endCodec();
    } catch (IOException | RuntimeException thrown) {
      throw in.place().locate(thrown, in::error, problem(field, thrown));
    }
  }

  private static SaveException wrongShape(SavedField field, int length, String found, Input in) {
    return in.error(
        "the shape "
            + field.node.shape()
            + " needs an array of "
            + length
            + " here, but this "
            + found
            + ".");
  }
}
