package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What must be known before a JSON file's entities are read, wherever in the file it is.
 *
 * @param isMarked whether it names its format, as a file of microecs does not
 * @param unreadable why the search for the header stopped early, if it did
 */
record JsonHeader(
    boolean isMarked, int schemaVersion, FileSchema schema, @Nullable SaveException unreadable) {
  static final List<String> KEYS = List.of("format", "version", "schemaVersion", "schema");

  private static final List<String> CONTENT =
      List.of("entities", "singletons", "relations", "events");

  /** Reads until it has every key, which in a file that Lanes wrote is before the entities. */
  static JsonHeader read(JsonInput in, WorldSchema today) throws IOException {
    Place place = in.place();
    if (in.peek() != ValueReader.Kind.OBJECT) {
      throw in.error(Format.NOT_A_SAVE);
    }
    long start = in.position();
    Map<String, Packed> values = new HashMap<>();
    boolean hasContent = false;
    SaveException unreadable = null;
    try {
      in.beginObject();
      while (values.size() < KEYS.size() && in.hasNext()) {
        String key = in.readName();
        hasContent |= CONTENT.stream().anyMatch(known -> Wording.isNear(key, known));
        if (KEYS.contains(key)) {
          values.putIfAbsent(key, in.readPacked());
        } else {
          in.skipValue();
        }
      }
    } catch (SaveException broken) {
      unreadable = broken;
    }
    Packed format = values.get("format");
    if (format == null ? !hasContent && unreadable == null : !isOurs(format, place)) {
      throw place.error(format == null ? start : format.position(), Format.NOT_A_SAVE);
    }
    version("format", values.get("version"), Format.NEWEST_VERSION, place);
    int schemaVersion = version("schema", values.get("schemaVersion"), today.version(), place);
    Packed schema = values.get("schema");
    FileSchema described = schema == null ? FileSchema.ABSENT : FileSchema.read(schema, place);
    return new JsonHeader(format != null, schemaVersion, described, unreadable);
  }

  private static boolean isOurs(Packed format, Place place) throws IOException {
    PackInput in = PackInput.exact(format, place);
    return in.peek() == ValueReader.Kind.STRING && in.readString().equals(Format.NAME);
  }

  /** A file that states none is taken to be written for this program. */
  private static int version(String what, @Nullable Packed stated, int newest, Place place)
      throws IOException {
    if (stated == null) {
      return newest;
    }
    long version = PackInput.exact(stated, place).readLong();
    return Format.checkVersion(what, version, newest, place, stated.position());
  }
}
