package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Table;
import java.io.IOException;

/**
 * Writes a component's saved fields straight from its lanes.
 *
 * @param <P> the generated pool
 */
final class ComponentWriter<P> extends ComponentWalk<P> {
  ComponentWriter(ComponentStore<?, P> store, CodecContext context) {
    super(store, context);
  }

  void write(Table table, int row, Output out) throws IOException {
    out.place().setComponent(store.binding().name());
    writeFields(fields, 0, table.pool(store.binding()), row, out);
    out.place().setComponent("");
  }

  private void writeFields(SavedField.Group group, int rank, P pool, int row, Output out)
      throws IOException {
    out.beginObject();
    for (SavedField field : group.all) {
      if (field.node.serializable()) {
        out.place().setField(field.node.path());
        out.writeName(field.node.name());
        writeField(field, 0, rank, pool, row, out);
      }
    }
    out.place().setField(group.path);
    out.endObject();
  }

  private void writeField(SavedField field, int dimension, int rank, P pool, int row, Output out)
      throws IOException {
    if (dimension < field.shape.length) {
      out.beginArray();
      for (int i = 0; i < field.shape[dimension]; i++) {
        at[rank] = i;
        writeField(field, dimension + 1, rank + 1, pool, row, out);
      }
      out.endArray();
    } else if (field.fields != null) {
      writeFields(field.fields, rank, pool, row, out);
    } else {
      writeValue(field, pool, row, out);
    }
  }

  private void writeValue(SavedField field, P pool, int row, Output out) throws SaveException {
    try {
      out.nesting().beginCodec();
      serializer().write(pool, row, field.node.id(), at, out, context);
      out.nesting().endCodec();
    } catch (IOException | RuntimeException thrown) {
      throw out.place().locate(thrown, out.place()::error, problem(field, thrown));
    }
  }
}
