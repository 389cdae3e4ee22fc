package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.World;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles systems over one set of components, and runs them with and without kernels. A system
 * must be vectorised for all rows, but for what comments say on the line of the cause: {@code //~
 * scalar: reason} or {@code //~ rows: reason}, where the reason may be cut short.
 */
record Playground(Build build) {
  private static final Pattern OBSTACLE =
      Pattern.compile("(scalar|rows)(?::| that reach) line (\\d+): (.*)");

  private static final String COMPONENTS =
      """
      == game.Mood
      public enum Mood { IDLE, WALK, RUN, FLEE }
      == game.Vec
      public record Vec(float x, float y) {}
      == game.Odd
      public record Odd(float x) { public Odd { x = Math.abs(x); } }
      == game.P
      @Component public record P(float x, float y, int n) {}
      == game.Mix
      @Component public record Mix(byte b, short s, long l, double d, boolean on, Mood mood,
        @Field(dtype = DType.UINT8) int u8, @Field(dtype = DType.UINT16) int u16,
        @Field(dtype = DType.UINT32) long u32, Entity target) {}
      == game.Shape
      @Component public record Shape(@Field(shape = 2) float[] v, Vec at) {}
      == game.Awkward
      @Component public record Awkward(@Field(shape = 2, layout = Layout.ROWS) float[] v, Odd odd, String name) {}
      == game.Hp
      @Component(tracked = true) public record Hp(int points) {}
      == game.Boost
      @Component public record Boost(float by) {}
      == game.Buff
      @Component(sparse = true) public record Buff(float by) {}
      == game.Link
      @Component public record Link(Entity next, Entity last, long far) {}
      == game.Wind
      @Component(singleton = true) public record Wind(float force, boolean blows, Mood mood, Entity source) {}
      == game.Game
      @Schema(components = {P.class, Mix.class, Shape.class, Awkward.class, Hp.class, Boost.class, Buff.class, Link.class, Wind.class})
      public interface Game {}
      == game.Log
      public class Log implements java.util.function.Supplier<World> {
        public static final StringBuilder TEXT = new StringBuilder();
        public static void add(Object what) { TEXT.append(what).append(' '); }
        @ForEach(changed = Hp.class) static void marks(Entity e, HpView hp) { add(e); } //~ scalar: it skips rows
        public World get() {
          World world = GameSchema.newWorld();
          Entity[] all = new Entity[300];
          Entity last = null;
          for (int i = 0; i < all.length; i++) {
            float x = (i * 37 % 41 - 20) / 3f;
            last = world.spawn(new P(x, 7 - x * x, i), new Hp(i % 9),
              new Mix((byte) (i * 7), (short) (i * 999), i * 99_999_999_999L, x / 7d, i % 3 == 0, Mood.values()[i * i / 3 % 4],
                    i % 256, i * 200, i * 14_000_000L, i % 5 == 0 ? null : last),
              new Shape(new float[] {x, i}, new Vec(-x, 1)), new Awkward(new float[] {x, i}, new Odd(x), "a"));
            if (i >= 83) { world.add(last, new Boost(x + 1)); }
            if (i % 4 == 1) { world.add(last, new Buff(x)); }
            all[i] = last;
          }
          for (int i = 0; i < all.length; i++) {
            // The last is mostly in a later row, but for a few it is the same or just before.
            world.add(all[i], new Link(all[(i + 1) % 300], all[i % 97 == 9 ? i - i % 4 : (i + 150) % 300], all[i * 7 % 300].bits()));
          }
          world.setSingleton(new Wind(1.5f, true, Mood.RUN, all[200]));
          world.update();
          LogSystems.marks(world);
          TEXT.setLength(0);
          return world;
        }
        public static String state(World world) {
          world.update();
          LogSystems.marks(world);
          for (Entity e : world.entities()) {
            Shape shape = world.get(e, Shape.class);
            try { add(world.get(e, Mix.class)); } catch (RuntimeException badCode) { add("bad"); }
            add(java.util.List.of(world.get(e, P.class), world.get(e, Hp.class),
              shape.v()[0], shape.v()[1], shape.at(), "\\n"));
          }
          return TEXT.toString();
        }
      }
      """;

  static Playground of(String files) {
    List<String> options = List.of("-Alanes.report");
    return new Playground(
        Build.of(COMPONENTS + files, Jars.RUNTIME, options, new LanesProcessor()).assertClean());
  }

  /** Runs code in a mode, and then goes back to the default. */
  static <T> T in(Kernels.Mode mode, Supplier<T> code) {
    Kernels.setMode(mode);
    try {
      return code.get();
    } finally {
      Kernels.setMode(Kernels.Mode.AUTO);
    }
  }

  /** Checks the report, and that each kernel runs and does what its scalar loop does. */
  void check() {
    assertReportAsMarked();
    ClassLoader scalar = build.loader();
    ClassLoader vector = build.loader();
    vectorised()
        .forEach(
            (system, file) -> {
              String expected = in(Kernels.Mode.OFF, () -> run(scalar, file, system));
              String actual = in(Kernels.Mode.ALWAYS, () -> run(vector, file, system));
              assertThat(actual.lines())
                  .as(system)
                  .zipSatisfy(
                      expected.lines().toList(),
                      (row, scalarRow) -> assertThat(row).isEqualTo(scalarRow));
              assertThat(Kernels.paths().get(system)).as(system).isEqualTo(LoopPath.KERNEL);
            });
  }

  private void assertReportAsMarked() {
    List<String> reported = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> note : build.result().notes()) {
      Matcher obstacle = OBSTACLE.matcher(note.getMessage(Locale.ROOT));
      while (obstacle.find()) {
        reported.add(
            "%s:%s %s: %s"
                .formatted(
                    note.getSource().getName(),
                    obstacle.group(2),
                    obstacle.group(1),
                    obstacle.group(3)));
      }
    }
    List<String> missing = new ArrayList<>();
    for (Source source : build.sources()) {
      List<String> lines = source.text().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        String[] parts = lines.get(i).split("//~ ");
        if (parts.length > 1) {
          String mark = source.path() + ":" + (i + 1) + " " + parts[1];
          if (!reported.removeIf(line -> line.startsWith(mark))) {
            missing.add(mark);
          }
        }
      }
    }
    assertThat(reported).as("obstacles with no mark; marks with none are %s", missing).isEmpty();
    assertThat(missing).as("marks with no obstacle").isEmpty();
  }

  /** Returns the file of each vectorised system, by the system's name. */
  private Map<String, String> vectorised() {
    Map<String, String> files = new TreeMap<>();
    for (Diagnostic<? extends JavaFileObject> note : build.result().notes()) {
      String[] parts = note.getMessage(Locale.ROOT).split(": ", 2);
      if (parts[1].startsWith("vectorised")) {
        files.put(parts[0], note.getSource().getName());
      }
    }
    assertThat(files).isNotEmpty();
    return files;
  }

  /** Runs a top-level class's systems of one name, each on a new world, and returns the results. */
  private static String run(ClassLoader loader, String file, String system) {
    String[] names = system.split("\\.");
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    Map<String, String> results = new TreeMap<>();
    try {
      Class<?> log = loader.loadClass("game.Log");
      Class<?> loops = loader.loadClass(folder.replace('/', '.') + names[0] + "Systems");
      for (Method loop : loops.getDeclaredMethods()) {
        if (loop.getName().equals(names[1]) && Modifier.isPublic(loop.getModifiers())) {
          Object world = ((Supplier<?>) log.getConstructor().newInstance()).get();
          String thrown = call(loop, world);
          results.put(
              loop.toString(), thrown + log.getMethod("state", World.class).invoke(null, world));
        }
      }
    } catch (ReflectiveOperationException failure) {
      throw new AssertionError(system, failure);
    }
    return results.toString();
  }

  private static String call(Method loop, Object world) throws ReflectiveOperationException {
    loop.setAccessible(true);
    try {
      loop.invoke(null, samples(loop.getParameterTypes(), world));
      return "";
    } catch (InvocationTargetException thrown) {
      assertThat(thrown.getCause()).isInstanceOf(RuntimeException.class);
      return thrown.getCause().getClass().getName();
    }
  }

  private static Object[] samples(Class<?>[] types, Object world)
      throws ReflectiveOperationException {
    Object[] values = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      values[i] = types[i].isInstance(world) ? world : sample(types[i], world);
    }
    return values;
  }

  private static Object sample(Class<?> type, Object world) throws ReflectiveOperationException {
    if (type.isPrimitive()) {
      return switch (type.getName()) {
        case "boolean" -> true;
        case "char" -> 'c';
        case "float", "double" -> 0.75f;
        default -> (byte) 3;
      };
    }
    if (type.isEnum()) {
      return type.getEnumConstants()[1];
    }
    Constructor<?> constructor = type.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor.newInstance(samples(constructor.getParameterTypes(), world));
  }
}
