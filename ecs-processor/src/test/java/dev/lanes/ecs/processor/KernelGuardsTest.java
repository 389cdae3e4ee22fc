package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Kernels.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a system that has a kernel must not run on it, and what a schedule then says. */
class KernelGuardsTest {
  private static final String LIBRARY =
      """
      == lib.Side
      public enum Side { LEFT, RIGHT }
      == lib.Cell
      @Component public record Cell(int n) {}
      == lib.Step
      public record Step(int by) {}
      """;

  private static final String GAME =
      """
      == game.Guarded
      import lib.*;
      class Guarded {
        record Tuning(int by) {}
        int step() { return 1; }
        @ForEach static void add(CellRef c) { c.setN(c.n() + 1); }
        @ForEach static void side(CellRef c, Side side) { c.setN(side == Side.LEFT ? 1 : 2); }
        @ForEach static void tuned(CellRef c, Tuning t) { c.setN(1); c.setN(t.by()); }
        @ForEach static void stepped(CellRef c, Step step) { c.setN(step.by()); }
        @ForEach void own(CellRef c) { c.setN(step()); }
      }
      == game.Main
      import lib.*; import dev.lanes.ecs.fixed.*; import dev.lanes.ecs.schedule.*;
      public class Main implements java.util.function.Function<String, String> {
        @Schema(components = Cell.class) interface Game {}
        @Schema(components = Cell.class, maxEntities = 64) interface Small {}
        public String apply(String what) {
          AnyWorld world = what.equals("fixed") ? new FixedWorld(Main_SmallSchema.INSTANCE) : new World(Main_GameSchema.INSTANCE);
          for (int i = 0; i < 64; i++) { world.spawn(new Cell(0)); }
          world.update();
          Schedule schedule = new Schedule(world);
          schedule.everyFrame("all").add(switch (what) {
            case "by hand" -> Job.of(what, (w, dt) -> { GuardedSystems.add(w); GuardedSystems.add(w); });
            case "idle" -> Job.of(what, (w, dt) -> {});
            case "side" -> GuardedSystems.sideJob(Side.LEFT);
            case "own" -> GuardedSystems.ownJob(new Guarded());
            case "subclass" -> GuardedSystems.ownJob(new Guarded() { @Override int step() { return 5; } });
            case "no receiver" -> GuardedSystems.ownJob(null);
            case "no record" -> GuardedSystems.tunedJob(null);
            default -> GuardedSystems.addJob();
          });
          String path;
          try {
            schedule.advance(1);
            path = schedule.paths().toString();
          } catch (NullPointerException thrown) {
            path = "thrown";
          }
          return path + " " + world.entities().stream().mapToInt(e -> world.get(e, Cell.class).n()).sum();
        }
      }
      """;

  private static Build library;
  private static Build game;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    library = Build.of(LIBRARY);
    List<Path> classPath = Jars.runtimeAnd(library.writeClasses(folder));
    game = Build.of(GAME, classPath, List.of("-Alanes.report"), new LanesProcessor()).assertClean();
  }

  @Test
  void aScheduleSaysWhichPathEachJobTook() throws Exception {
    assertThat(run(library, Mode.ALWAYS, "generated", "by hand", "idle", "fixed"))
        .containsExactly("[KERNEL] 64", "[KERNEL] 128", "[SCALAR] 0", "[SCALAR] 64");
    assertThat(run(library, Mode.OFF, "generated", "by hand"))
        .containsExactly("[OFF] 64", "[OFF] 128");
  }

  @Test
  void aSubclassOrANullGetsTheScalarLoop() throws Exception {
    assertThat(run(library, Mode.ALWAYS, "own", "subclass", "no receiver", "no record"))
        .containsExactly("[KERNEL] 64", "[SCALAR] 320", "thrown 0", "thrown 1");
  }

  @Test
  void aLibrarysEnumThatHasChangedGetsTheScalarLoop() throws Exception {
    assertThat(run(library, Mode.ALWAYS, "side")).containsExactly("[KERNEL] 64");
    Build changed = Build.of(LIBRARY.replace("LEFT, RIGHT", "RIGHT, LEFT"));
    assertThat(run(changed, Mode.ALWAYS, "side", "generated"))
        .containsExactly("[UNSUPPORTED] 64", "[KERNEL] 64");
  }

  @Test
  void aLibrarysComponentThatHasChangedGetsTheScalarLoop() throws Exception {
    Build changed = Build.of(LIBRARY.replace("int n", "@Field(dtype = DType.INT16) int n"));
    assertThat(run(changed, Mode.ALWAYS, "generated")).containsExactly("[UNSUPPORTED] 64");
  }

  @Test
  void aLibrarysRecordIsNotTrusted() {
    assertThat(game.result().notes())
        .map(note -> note.getMessage(Locale.ROOT))
        .contains(
            "Guarded.add: vectorised",
            "Guarded.stepped: scalar: line 8: it calls step.by on the record Step, which is a"
                + " library's record, and could gain a constructor unseen");
  }

  @Test
  void vectorisedMakesAScalarSystemAnError() {
    Build.of(
            """
            == game.A
            @Component record A(double x) {
              @ForEach(vectorised = true) static void wave(ARef a) { //! not-vectorised: A.wave gets no kernel: line 3: it calls Math.sin
                a.setX(Math.sin(a.x()));
              }
              @ForEach(vectorised = true) static void rare(ARef a) { if (a.x() < 0) { wave(a); } }
            }
            """)
        .assertErrorsAsMarked();
  }

  @SuppressWarnings("unchecked")
  private static List<String> run(Build against, Mode mode, String... jobs) throws Exception {
    Object main = game.loader(against).loadClass("game.Main").getConstructor().newInstance();
    return Playground.in(
        mode, () -> List.of(jobs).stream().map((Function<String, String>) main).toList());
  }
}
