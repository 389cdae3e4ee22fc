package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Readings;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.image.Visits;
import java.io.IOException;
import java.util.List;

/** Writes what a save holds besides entities: singletons, edges and visits. */
record JsonExtras(Image image, Codecs codecs, JsonOutput out) {
  void writeSingletons() throws IOException {
    for (Block block : image.of(Kind.SINGLETON).blocks()) {
      out.writeName("singletons");
      out.beginObjectBlock();
      for (Section section : block.sections()) {
        out.writeName(section.component().name());
        writeFields(section, 0);
      }
      out.endObject();
    }
  }

  void writeRelations(Progress progress) throws IOException {
    List<Block> relations = image.of(Kind.RELATION).blocks();
    if (relations.isEmpty()) {
      return;
    }
    out.writeName("relations");
    out.beginObjectBlock();
    for (Block block : relations) {
      Section section = block.sections().get(0);
      boolean hasFields = !section.heldLeaves().isEmpty();
      out.writeName(section.component().name());
      out.beginArrayBlock();
      for (int row = 0; row < block.size(); row++) {
        out.beginObject();
        out.writeName("source");
        out.writeId(block.id(row));
        out.writeName("target");
        out.writeId(block.target(row));
        if (hasFields) {
          out.writeName("fields");
          writeFields(section, row);
        }
        out.endObject();
        progress.advance(1);
      }
      out.endArray();
    }
    out.endObject();
  }

  void writeEvents() throws IOException {
    List<Block> events = image.of(Kind.EVENT).blocks();
    if (!events.isEmpty()) {
      out.writeName("events");
      out.beginObjectBlock();
      for (Block block : events) {
        Section section = block.sections().get(0);
        out.writeName(section.component().name());
        out.beginArrayBlock();
        for (int row = 0; row < block.size(); row++) {
          writeFields(section, row);
        }
        out.endArray();
      }
      out.endObject();
    }
    if (!image.readings().isEmpty()) {
      out.writeName(Readings.KEY);
      image.readings().write(out);
    }
  }

  void writeVisits() throws IOException {
    Visits visits = image.visits();
    if (visits != null) {
      out.writeName(Visits.KEY);
      visits.write(out);
    }
  }

  private void writeFields(Section section, int row) throws IOException {
    out.beginObject();
    Cell.layOut(section, codecs, out, cell -> cell.write(row, out));
    out.endObject();
  }
}
