package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.FieldFilter;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lays out an image as microecs saves a world. */
public final class MicroecsSave {
  /** Why an image for this layout must have only null references. */
  public static final String NO_REFERENCES =
      "the microecs layout has no ids, so this reference would be lost. Clear it, or use another"
          + " format.";

  /** The keys besides "entities". They describe the Python world, and a reader needs neither. */
  static final List<String> KEYS = List.of("components", "extra_metadata");

  private MicroecsSave() {}

  /** Refuses a world with singletons or edges. */
  public static void checkKinds(Core core, Place place) throws SaveException {
    BitSet held = new BitSet();
    Part.Visitor note = (part, owner, target, lanes, row) -> held.set(part.id());
    core.forEachOwner(owner -> core.visit(owner, note));
    for (Part<?, ?> part : core.parts().withEvents()) {
      if (part.kind() != Kind.COMPONENT && held.get(part.id())) {
        throw place.error(
            "the microecs layout has no place for the %s %s. Use another format."
                .formatted(part.kind().noun(), part.binding().name()));
      }
    }
  }

  /** Refuses a schema in which two components have a saved field of one name. */
  public static void checkNames(Catalog catalog, FieldFilter filter, Place place)
      throws SaveException {
    Map<String, List<String>> owners = new TreeMap<>();
    for (int id = 0; id < catalog.schema().types().size(); id++) {
      SavedComponent component = catalog.get(id);
      BitSet leaves = filter.leaves(component);
      for (SavedField field : component.fields().all()) {
        if (field.isAmong(leaves) && component.kind() == Kind.COMPONENT) {
          owners
              .computeIfAbsent(field.node().name(), key -> new ArrayList<>())
              .add(component.name());
        }
      }
    }
    List<String> clashes = new ArrayList<>();
    owners.forEach(
        (field, components) -> {
          if (components.size() > 1) {
            clashes.add(Wording.quote(field) + " is in " + String.join(" and ", components));
          }
        });
    if (!clashes.isEmpty()) {
      throw place.error(
          "the microecs layout keys data by field name alone, but "
              + String.join("; ", clashes)
              + ". Rename those fields, or use another format.");
    }
  }

  public static void write(
      Image image, WorldSchema schema, OutputStream bytes, Place place, Progress progress)
      throws IOException {
    JsonOutput out = JsonOutput.python(bytes);
    Codecs codecs = new Codecs(new Resources(), place);
    progress.begin(image.size(), 1);
    out.beginObject();
    out.writeName("entities");
    out.beginArray();
    for (Image.Run run : image.runs()) {

      for (int row = run.start(); row < run.end(); row++) {
        writeRow(run.block().sections(), row, codecs, out);
        progress.advance(1);
      }
    }
    out.endArray();
    writeNames("components", schema.components().stream().map(ComponentType::name).toList(), out);
    writeNames("extra_metadata", List.of("serializable"), out);
    out.endObject();
    out.endFile();
  }

  private static void writeRow(List<Section> sections, int row, Codecs codecs, JsonOutput out)
      throws IOException {
    out.beginObject();
    writeNames(
        "components", sections.stream().map(section -> section.component().name()).toList(), out);
    out.writeName("data");
    out.beginObject();
    for (Section section : sections) {
      Cell.layOut(section, codecs, out, cell -> cell.write(row, out));
    }
    out.endObject();
    out.endObject();
  }

  private static void writeNames(String key, List<String> names, JsonOutput out)
      throws IOException {
    out.writeName(key);
    out.beginArray();
    for (String name : names) {
      out.writeString(name);
    }
    out.endArray();
  }
}
