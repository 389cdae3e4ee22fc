package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.persist.Progress;
import dev.lanes.ecs.persist.image.Block;
import dev.lanes.ecs.persist.image.Codecs;
import dev.lanes.ecs.persist.image.Image;
import dev.lanes.ecs.persist.image.Part;
import dev.lanes.ecs.persist.image.Visits;
import dev.lanes.ecs.storage.Kind;
import java.io.IOException;
import java.util.List;

/** Writes what a save holds besides entities: singletons, edges and visits. */
record JsonExtras(Image image, Codecs codecs, JsonOutput out) {
  void writeSingletons() throws IOException {
    for (Block block : image.of(Kind.SINGLETON).blocks()) {
      out.writeName("singletons");
      out.beginObjectBlock();
      for (Part part : block.parts()) {
        out.writeName(part.component().name());
        writeFields(part, 0);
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
      Part part = block.parts().get(0);
      boolean hasFields = !part.heldLeaves().isEmpty();
      out.writeName(part.component().name());
      out.beginArrayBlock();
      for (int row = 0; row < block.size(); row++) {
        out.beginObject();
        out.writeName("source");
        out.writeId(block.id(row));
        out.writeName("target");
        out.writeId(block.target(row));
        if (hasFields) {
          out.writeName("fields");
          writeFields(part, row);
        }
        out.endObject();
        progress.advance(1);
      }
      out.endArray();
    }
    out.endObject();
  }

  void writeVisits() throws IOException {
    Visits visits = image.visits();
    if (visits != null) {
      out.writeName(Visits.KEY);
      visits.write(out);
    }
  }

  private void writeFields(Part part, int row) throws IOException {
    out.beginObject();
    Cell.layOut(part, codecs, out, cell -> cell.write(row, out));
    out.endObject();
  }
}
