package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.image.Block;
import dev.lanes.ecs.persist.image.Codecs;
import dev.lanes.ecs.persist.image.FieldGroup;
import dev.lanes.ecs.persist.image.FieldIo;
import dev.lanes.ecs.persist.image.Part;
import dev.lanes.ecs.persist.image.SavedField;
import dev.lanes.ecs.persist.value.PackInput;
import java.io.IOException;
import java.util.List;

/** Writes the fields that one part holds. */
final class PartWriter {
  private final Part part;
  private final FieldIo<?> io;
  private final Place place;
  private final JsonOutput out;

  private PartWriter(Part part, Codecs codecs, JsonOutput out) {
    this.part = part;
    this.out = out;
    io = codecs.of(part.component());
    place = codecs.place();
  }

  static List<PartWriter> of(Block block, Codecs codecs, JsonOutput out) {
    return block.parts().stream().map(part -> new PartWriter(part, codecs, out)).toList();
  }

  String name() {
    return part.component().name();
  }

  /** Writes each field's name and value into the open object. */
  void writeFields(int row) throws IOException {
    writeFields(part.component().fields(), row, 0);
  }

  private void writeFields(FieldGroup group, int row, int outer) throws IOException {
    for (SavedField field : group.all()) {
      if (part.holds(field)) {
        out.writeName(field.node().name());
        write(field, 0, row, outer);
      }
    }
  }

  private void write(SavedField field, int dimension, int row, int value) throws IOException {
    FieldGroup inner = field.fields();
    if (dimension < field.shape().length) {
      int length = field.shape()[dimension];
      out.beginArray();
      for (int i = 0; i < length; i++) {
        write(field, dimension + 1, row, value * length + i);
      }
      out.endArray();
    } else if (inner != null) {
      out.beginObject();
      writeFields(inner, row, value);
      out.endObject();
    } else if (field.hasCodec()) {
      PackInput.exact(part.coded(row, field, value), place).copyTo(out);
    } else {
      io.write(part.lanes(), row, field, value, out);
    }
  }
}
