package dev.lanes.ecs.persist;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.storage.FieldNode;
import dev.lanes.ecs.storage.Resources;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the components of a world, and their description, to any format. */
public final class WorldWriter {
  private final Storage storage;
  private final CodecContext context;
  private final @Nullable ComponentWriter<?>[] writers;

  /** Takes the entities to write, and the resources that codecs may ask for. */
  public WorldWriter(Storage storage, Resources resources) {
    this.storage = storage;
    context = new ResourceContext(resources);
    writers = new ComponentWriter<?>[storage.components().all().size()];
  }

  /** Returns a reference as it is saved: 0 unless the world has issued it. */
  public long reference(long entity) {
    return storage.index().wasIssued(entity) ? entity : 0;
  }

  /** Writes one component of a row as an object of its saved fields. */
  public void writeComponent(int component, Table table, int row, Output out) throws IOException {
    ComponentWriter<?> writer = writers[component];
    if (writer == null) {
      writer = new ComponentWriter<>(storage.components().all().get(component), context);
      writers[component] = writer;
    }
    writer.write(table, row, out);
  }

  /** Writes an object that gives the dtype and shape of each saved field. */
  public static void describe(List<FieldInfo> fields, ValueWriter out) throws IOException {
    out.beginObject();
    for (FieldInfo field : fields) {
      if (field.serializable()) {
        out.writeName(field.name());
        describe((FieldNode) field, out);
      }
    }
    out.endObject();
  }

  private static void describe(FieldNode field, ValueWriter out) throws IOException {
    out.beginObject();
    if (field.dtype() != null) {
      out.writeName("dtype");
      out.writeEnum(field.dtype());
    }
    if (!field.shape().isEmpty()) {
      out.writeName("shape");
      out.beginArray();
      for (int length : field.shape()) {
        out.writeLong(length);
      }
      out.endArray();
    }
    if (field.codec() != FieldNode.CodecUse.NONE) {
      out.writeName("codec");
      out.writeEnum(field.codec());
    } else if (field.dtype() == null) {
      out.writeName("fields");
      describe(field.fields(), out);
    }
    out.endObject();
  }
}
