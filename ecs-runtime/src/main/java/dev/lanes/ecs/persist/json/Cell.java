package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.image.Codecs;
import dev.lanes.ecs.persist.image.FieldGroup;
import dev.lanes.ecs.persist.image.FieldIo;
import dev.lanes.ecs.persist.image.Part;
import dev.lanes.ecs.persist.image.SavedField;
import dev.lanes.ecs.persist.value.PackInput;
import java.io.IOException;

/** One of the values that each row of a part has. */
record Cell(Part part, FieldIo<?> io, SavedField leaf, int value, Place place) {
  /** Gets each cell at the point where its value belongs. */
  interface Visitor {
    void visit(Cell cell) throws IOException;
  }

  /** Writes the names and brackets of a part's fields into the open object. */
  static void layOut(Part part, Codecs codecs, JsonOutput out, Visitor values) throws IOException {
    new Walk(part, codecs, out, values).fields(part.component().fields(), 0);
  }

  void write(int row, JsonOutput out) throws IOException {
    if (leaf.hasCodec()) {
      PackInput.exact(part.coded(row, leaf, value), place).copyTo(out);
    } else {
      io.write(part.lanes(), row, leaf, value, out);
    }
  }

  private record Walk(Part part, Codecs codecs, JsonOutput out, Visitor values) {
    void fields(FieldGroup group, int outer) throws IOException {
      for (SavedField field : group.all()) {
        if (part.holds(field)) {
          out.writeName(field.node().name());
          field(field, 0, outer);
        }
      }
    }

    private void field(SavedField field, int dimension, int value) throws IOException {
      FieldGroup inner = field.fields();
      if (dimension < field.shape().length) {
        int length = field.shape()[dimension];
        out.beginArray();
        for (int i = 0; i < length; i++) {
          field(field, dimension + 1, value * length + i);
        }
        out.endArray();
      } else if (inner != null) {
        out.beginObject();
        fields(inner, value);
        out.endObject();
      } else {
        values.visit(new Cell(part, codecs.of(part.component()), field, value, codecs.place()));
      }
    }
  }
}
