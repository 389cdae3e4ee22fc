package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.processor.bodies.Struct.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The schema that all bodies share. Components are small, so that a body can have few types. */
final class Components {
  static final String PACKAGE = "fuzz";
  static final String HEADER =
      "package " + PACKAGE + "; import dev.lanes.ecs.*; import dev.lanes.ecs.annotations.*;\n";
  static final String LOG = "java.util.function.Consumer<Object>";
  static final List<String> MOODS = List.of("IDLE", "WALK", "RUN", "HIDE", "DEAD");

  private static final String PLAIN = "@Component";
  private static final String TRACKED = "@Component(tracked = true)";
  private static final Map<String, Struct> ALL = new LinkedHashMap<>();

  static {
    declare("", "Vec", "float x, float y");
    declare("", "Box", "Vec lo, int:INT16 n");
  }

  static final List<Struct> COMMON =
      List.of(
          declare(PLAIN, "Floats", "float x, float y, float z"),
          declare(TRACKED, "Spot", "float x, float y"),
          declare(PLAIN, "Doubles", "double x, double y"),
          declare(TRACKED, "Rounded", "double x, double:FLOAT32 y, double:FLOAT32 z"),
          declare(PLAIN, "Ints", "int a, int b, int c"),
          declare(TRACKED, "Score", "int a, int b, boolean on"),
          declare(PLAIN, "Longs", "long a, long b"),
          declare(PLAIN, "Bytes", "byte a, byte b, short c"),
          declare(TRACKED, "Shorts", "short a, short:INT8 b, short:UINT8 c"),
          declare(PLAIN, "SmallInts", "int:INT8 a, int:UINT8 b, int:INT16 c, int:UINT16 d"),
          declare(TRACKED, "SmallLongs", "long:INT8 a, long:UINT8 b, long:INT16 c"),
          declare(PLAIN, "MidLongs", "long:UINT16 a, long:INT32 b, long:UINT32 c"),
          declare(PLAIN, "Flags", "boolean on, boolean hit, float x"),
          declare(TRACKED, "Brain", "Mood mood, Mood next, int timer"),
          declare(PLAIN, "Grid", "float[3] v, int[2][2] m"),
          declare(TRACKED, "Samples", "double[4] v, int:UINT8[3] b, boolean[2] on, Mood[2] moods"),
          declare(PLAIN, "Mover", "Vec at, Vec speed, float mass"),
          declare(TRACKED, "Zone", "Box box, long id"),
          declare(PLAIN, "Route", "Vec[2] points, Vec goal"));

  /** Its elements are not side by side in a lane, so few bodies take it. */
  static final Struct PACKED = declare(PLAIN, "Packed", "float[3] v ROWS, float x");

  static final Struct SETTINGS =
      declare(
          "@Component(singleton = true)",
          "Settings",
          "float gravity, double scale, int limit, int:UINT8 level, long big, short small,"
              + " boolean on, Mood mood, Vec wind");

  /** What bodies add and spawn. */
  static final Struct TRACE = declare(PLAIN, "Trace", "double value");

  /** These split a body's rows over several archetypes. */
  static final List<Struct> TAGS = List.of(declare(PLAIN, "Red", ""), declare(PLAIN, "Blue", ""));

  private Components() {}

  /** Returns the text of each file by its class's name. */
  static Map<String, String> sources() {
    Map<String, String> files = new LinkedHashMap<>();
    List<String> listed = new ArrayList<>();
    StringBuilder watchers = new StringBuilder();
    for (Struct struct : ALL.values()) {
      files.put(struct.name(), struct.declaration());
      if (!struct.annotation().isEmpty()) {
        listed.add(struct.name() + ".class");
      }
      if (struct.isTracked()) {
        watchers.append(
            """
            @ForEach(changed = %1$s.class)
            static void see%1$s(Entity entity, %1$sView view, %2$s log) { log.accept(entity); }
            """
                .formatted(struct.name(), LOG));
      }
    }
    files.put("Mood", MOODS.stream().collect(Collectors.joining(", ", "public enum Mood {", "}")));
    files.put("Watch", "public final class Watch {\n" + watchers + "}");
    files.put(
        "Game",
        "@Schema(components = {" + String.join(", ", listed) + "}) public interface Game {}");
    files.replaceAll((name, text) -> HEADER + text);
    return files;
  }

  private static Struct declare(String annotation, String name, String fields) {
    List<Member> members =
        Stream.of(fields.split(", ")).filter(f -> !f.isEmpty()).map(Components::member).toList();
    ALL.put(name, new Struct(annotation, name, members));
    return ALL.get(name);
  }

  /** Reads {@code type[:dtype][lengths] name [ROWS]}. */
  private static Member member(String field) {
    String[] words = field.split(" ");
    String[] lengths = words[0].split("[\\[\\]]+");
    String[] type = lengths[0].split(":");
    Struct nested = ALL.get(type[0]);
    return new Member(
        words[1],
        nested == null ? Type.named(type[0]) : null,
        nested,
        type.length > 1 ? type[1] : "",
        Stream.of(lengths).skip(1).map(Integer::valueOf).toList(),
        words.length > 2);
  }
}
