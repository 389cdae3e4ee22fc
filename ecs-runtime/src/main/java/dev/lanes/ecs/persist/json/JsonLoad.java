package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.persist.Input;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.SlotList;
import dev.lanes.ecs.persist.Wording;
import dev.lanes.ecs.persist.WorldReader;
import dev.lanes.ecs.persist.WorldWriter;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the layout of a JSON save, in one pass and with its keys in any order. */
public final class JsonLoad {
  private static final List<String> SAVE_KEYS =
      List.of("format", "version", "schema", "allocator", "entities");
  private static final List<String> ALLOCATOR_KEYS = List.of("slots", "free", "retired");
  private static final List<String> ENTITY_KEYS = List.of("id", "components");

  private final JsonInput in;
  private final WorldReader world;
  private final Set<String> keysSeen = new HashSet<>();

  /** An error that waits for the header, since another format or version would explain it. */
  private @Nullable SaveException postponed;

  public JsonLoad(Storage target, InputStream bytes, Place place) throws IOException {
    in = new JsonInput(bytes, place);
    world = new WorldReader(target, in);
    in.mapReferences(world::reference);
  }

  /** Replaces the target's entities, or throws and leaves them. */
  public void readWorld() throws IOException {
    if (in.peek() != ValueReader.Kind.OBJECT) {
      throw notASave();
    }
    in.beginObject();
    while ((postponed == null || !hasHeader()) && in.hasNext()) {
      String key = in.readName();
      keysSeen.add(key);
      if (key.equals("format")) {
        readFormat();
      } else {
        readOrPostpone(key);
      }
    }
    if (!keysSeen.contains("format")) {
      throw notASave();
    }
    if (postponed != null) {
      throw postponed;
    }
    for (String key : List.of("version", "allocator", "entities")) {
      require(keysSeen.contains(key), "the save", key);
    }
    in.endObject();
    in.endFile();
    world.finish(this::echo);
  }

  private boolean hasHeader() {
    return keysSeen.contains("format") && keysSeen.contains("version");
  }

  private void readFormat() throws IOException {
    if (in.peek() != ValueReader.Kind.STRING || !in.readString().equals(JsonFormat.NAME)) {
      throw notASave();
    }
  }

  private void readOrPostpone(String key) throws IOException {
    boolean isVersion = key.equals("version");
    try {
      if (isVersion) {
        readVersion();
      } else if (postponed == null) {
        readBody(key);
      } else {
        in.skipValue();
      }
    } catch (SaveException error) {
      if (postponed == null || isVersion) {
        postponed = error;
      }
      if (hasHeader()) {
        throw postponed;
      }
      try {
        in.skipToOutermostKey();
      } catch (SaveException unreadable) {
        throw postponed;
      }
    }
  }

  private void readVersion() throws IOException {
    long version = in.readLong();
    if (version > JsonFormat.VERSION) {
      throw in.error(
          "it has format version "
              + version
              + ", and this Lanes reads up to version "
              + JsonFormat.VERSION
              + ". Open it with the newer program that saved it.");
    }
    if (version < 1) {
      throw in.error("there is no format version " + version + ". Versions start at 1.");
    }
  }

  private void readBody(String key) throws IOException {
    switch (key) {
      case "schema" -> in.skipValue();
      case "allocator" -> readAllocator();
      case "entities" -> readEach(this::readEntity);
      default -> throw unknownKey(key, SAVE_KEYS);
    }
  }

  private void readAllocator() throws IOException {
    SlotList slots = world.slots();
    boolean hasCount = false;
    in.beginObject();
    while (in.hasNext()) {
      String key = in.readName();
      switch (key) {
        case "slots" -> {
          slots.setCount(in.readLong());
          hasCount = true;
        }
        case "free" -> readEach(() -> slots.addFree(in.readId()));
        case "retired" -> readEach(() -> slots.addRetired(in.readInt()));
        default -> throw unknownKey(key, ALLOCATOR_KEYS);
      }
    }
    require(hasCount, "the allocator", "slots");
    in.endObject();
  }

  private void readEntity() throws IOException {
    long id = 0;
    long idPosition = 0;
    in.beginObject();
    while (in.hasNext()) {
      String key = in.readName();
      switch (key) {
        case "id" -> {
          id = in.readId();
          idPosition = in.position();
          in.place().setEntity(id);
        }
        case "components" -> world.readComponents();
        default -> throw unknownKey(key, ENTITY_KEYS);
      }
    }
    require(id != 0, "this entity", "id");
    in.endObject();
    world.addEntity(id, idPosition);
    in.place().clear();
  }

  private void readEach(Step element) throws IOException {
    in.beginArray();
    while (in.hasNext()) {
      element.run();
    }
    in.endArray();
  }

  private Input echo(WorldWriter writer, int component, Table table, int row) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    JsonOutput out = new JsonOutput(bytes, in.place(), writer::reference);
    writer.writeComponent(component, table, row, out);
    out.endFile();
    return new JsonInput(new ByteArrayInputStream(bytes.toByteArray()), in.place());
  }

  private void require(boolean present, String owner, String key) throws SaveException {
    if (!present) {
      throw in.error(owner + " has no \"" + key + "\". Add it.");
    }
  }

  private SaveException unknownKey(String key, List<String> known) {
    return in.error(Wording.unknown("key", key, known));
  }

  private SaveException notASave() {
    return in.error(
        "this is not a Lanes save, which is an object with \"format\": \""
            + JsonFormat.NAME
            + "\". Check the path.");
  }

  private interface Step {
    void run() throws IOException;
  }
}
