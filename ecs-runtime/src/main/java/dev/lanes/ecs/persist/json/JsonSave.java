package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Section;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** Lays out an image as JSON. */
public final class JsonSave {
  private final Image image;
  private final Codecs codecs;
  private final JsonOutput out;

  public JsonSave(Image image, OutputStream bytes, Place place) throws IOException {
    this.image = image;
    // The codecs have run, so none will ask for a resource.
    codecs = new Codecs(new Resources(), place);
    out = JsonOutput.standard(bytes);
  }

  /** Makes it write as strings the whole numbers that a double could round, and returns it. */
  public JsonSave quoteLongs() {
    out.quoteLongs();
    return this;
  }

  public void writeSave(WorldSchema schema, Progress progress) throws IOException {
    out.beginObjectBlock();
    out.writeName("format");
    out.writeString(Format.NAME);
    out.writeName("version");
    out.writeLong(Format.versionFor(image, schema));
    out.writeName("schemaVersion");
    out.writeLong(schema.version());
    out.writeName("schema");
    writeSchema();
    Allocator allocator = image.allocator();
    if (allocator == null) {
      out.writeName("selection");
      out.writeBoolean(true);
    } else {
      out.writeName("allocator");
      writeAllocator(allocator);
    }
    JsonExtras extras = new JsonExtras(image, codecs, out);
    extras.writeSingletons();
    out.writeName("entities");
    out.beginArrayBlock();
    writeEntities(progress);
    out.endArray();
    extras.writeRelations(progress);
    extras.writeEvents();
    extras.writeVisits();
    out.endObject();
    out.endFile();
  }

  private void writeSchema() throws IOException {
    out.beginObjectBlock();
    for (Section section : image.components()) {
      out.writeName(section.component().name());
      FileSchema.write(section, section.component().fields(), false, out);
    }
    out.endObject();
  }

  private void writeAllocator(Allocator allocator) throws IOException {
    out.beginObjectBlock();
    out.writeName("slots");
    out.writeLong(allocator.slots());
    out.writeName("free");
    out.beginArrayBlock();
    for (int i = 0; i < allocator.free().size(); i++) {
      out.writeId(allocator.free().get(i));
    }
    out.endArray();
    if (allocator.retired().size() > 0) {
      out.writeName("retired");
      out.beginArrayBlock();
      for (int i = 0; i < allocator.retired().size(); i++) {
        out.writeLong(allocator.retired().get(i));
      }
      out.endArray();
    }
    out.endObject();
  }

  private void writeEntities(Progress progress) throws IOException {
    progress.begin((long) image.size() + image.of(Kind.RELATION).size(), 1);
    Map<Block, RowTemplate> templates = new HashMap<>();
    for (Image.Run run : image.runs()) {
      RowTemplate template = templates.remove(run.block());
      if (template == null) {
        template = new RowTemplate(run.block(), codecs);
      }
      for (int row = run.start(); row < run.end(); row++) {
        template.write(row, out);
        progress.advance(1);
      }
      if (run.end() < run.block().size()) {
        templates.put(run.block(), template);
      }
    }
  }
}
