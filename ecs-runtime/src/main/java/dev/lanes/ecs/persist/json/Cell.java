package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.FieldGroup;
import dev.lanes.ecs.state.image.FieldIo;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.value.PackInput;
import java.io.IOException;

/** One of the values that each row of a section has. */
record Cell(Section section, FieldIo<?> io, SavedField leaf, int value, Place place) {
  /** Gets each cell at the point where its value belongs. */
  interface Visitor {
    void visit(Cell cell) throws IOException;
  }

  /** Writes the names and brackets of a section's fields into the open object. */
  static void layOut(Section section, Codecs codecs, JsonOutput out, Visitor values)
      throws IOException {
    new Walk(section, codecs, out, values).fields(section.component().fields(), 0);
  }

  void write(int row, JsonOutput out) throws IOException {
    if (leaf.hasCodec()) {
      PackInput.exact(section.coded(row, leaf, value), place).copyTo(out);
    } else {
      io.write(section.lanes(), row, leaf, value, out);
    }
  }

  private record Walk(Section section, Codecs codecs, JsonOutput out, Visitor values) {
    void fields(FieldGroup group, int outer) throws IOException {
      for (SavedField field : group.all()) {
        if (section.holds(field)) {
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
        values.visit(
            new Cell(section, codecs.of(section.component()), field, value, codecs.place()));
      }
    }
  }
}
