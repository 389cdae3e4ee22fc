package dev.lanes.ecs.processor;

import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Makes components and systems that are valid Java, and about half of which Lanes refuses. */
final class RandomDeclarations {
  /** A Java type, with a dtype and a default that suit it. */
  private record Type(String name, String dtype, String value) {}

  private static final List<Type> TYPES =
      List.of(
          new Type("boolean", "BOOL", "true"),
          new Type("byte", "INT8", "-7"),
          new Type("short", "UINT8", "200"),
          new Type("int", "UINT16", "6e4"),
          new Type("int", "INT8", "-0"),
          new Type("long", "UINT32", "4000000000"),
          new Type("long", "ENTITY", "null"),
          new Type("float", "FLOAT32", "-0.0"),
          new Type("double", "FLOAT32", "'-Infinity'"),
          new Type("String", "STRING", "'a;~'"),
          new Type("Thread.State", "ENUM", "'NEW'"),
          new Type("Entity", "ENTITY", "null"),
          new Type("java.util.List<?>", "OBJECT", "null"),
          new Type("Object", "OBJECT", "null"));
  private static final List<String> NAMES =
      List.of(
          ("x X y a aX aBits setX checkA checkAX xLane xLanes aConstants get set has of row pool"
                  + " value i lane laneSet code hash to string yield $")
              .split(" "));
  private static final List<String> PARAMETERS =
      List.of(
          ("%sRef,%sView,%s,@Maybe %sRef,@Maybe %sView,@Maybe %s,@Arg %s,@Arg %sRef,Entity,World,"
                  + "@Arg World,float,long[],Tag,@Maybe Tag,@Maybe TagRef")
              .split(","));

  private final Random random;
  private final StringBuilder members = new StringBuilder();
  private int records;

  RandomDeclarations(long seed) {
    random = new Random(seed);
  }

  /** Returns a component, with the records that it nests and a system, on one line. */
  String component(String name) {
    members.setLength(0);
    String fields = fields(0);
    return "@Component record %s(%s) { %s %s }".formatted(name, fields, members, system(name));
  }

  private String fields(int depth) {
    return names(4).stream().map(name -> field(name, depth)).collect(Collectors.joining(", "));
  }

  private String field(String name, int depth) {
    Type type = depth < 2 && oneIn(3) ? nested(depth + 1) : pick(TYPES);
    int rank = oneIn(2) ? 0 : 1 + random.nextInt(2);
    List<String> options = new ArrayList<>();
    List<String> shape = new ArrayList<>();
    String value = oneIn(30) ? pick(TYPES).value() : type.value();
    boolean oneValueFills = oneIn(2);
    for (int d = 0; d < rank; d++) {
      int length = oneIn(60) ? 0 : 1 + random.nextInt(3);
      shape.add(0, String.valueOf(length));
      value = oneValueFills ? value : Collections.nCopies(length, value).toString();
    }
    options.add("shape = {" + String.join(", ", shape) + "}");
    if (oneIn(2)) {
      options.add("dtype = DType." + (oneIn(15) ? pick(List.of(DType.values())) : type.dtype()));
    }
    if (oneIn(2)) {
      options.add("defaultValue = \"" + value.replace("'", "\\\"") + "\"");
    }
    if (oneIn(3)) {
      options.add("layout = Layout.ROWS");
    }
    if (oneIn(8) != type.dtype().equals("OBJECT")) {
      options.add("serializable = false");
    }
    String brackets = "[]".repeat(oneIn(40) ? rank + 1 : rank);
    return "@Field(%s) %s%s %s".formatted(String.join(", ", options), type.name(), brackets, name);
  }

  private Type nested(int depth) {
    String name = "Nested" + records++;
    String fields = fields(depth);
    members.append("record %s(%s) {} ".formatted(name, fields));
    return new Type(name, "AUTO", "{}");
  }

  private String system(String component) {
    String parameters =
        names(5).stream()
            .map(name -> pick(PARAMETERS).formatted(component) + " " + name)
            .collect(Collectors.joining(", "));
    return "@ForEach(%s = Tag.class) %s %s run(%s) { throw new IllegalStateException(); }"
        .formatted(
            pick(List.of("with", "anyOf", "anyOf", "without")),
            oneIn(2) ? "static" : "",
            oneIn(4) ? component : "void",
            parameters);
  }

  private List<String> names(int most) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    return names.subList(0, random.nextInt(most + 1));
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
