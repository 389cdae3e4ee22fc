package dev.lanes.tests.manual.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.World;
import dev.lanes.tests.manual.Program;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KernelsTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  @TempDir Path folder;

  @Test
  void bothSystemsRunOnKernelsAndEndAsWithout() throws Exception {
    String scalar = Program.run(Play.class, folder);
    String end = scalar.lines().reduce("", (first, last) -> last);

    assertThat(scalar.lines()).containsExactly("{}", "{}", end);
    assertThat(end).startsWith("left=990 ");
    assertThat(Program.run(Play.class, folder, VECTORS).lines())
        .endsWith(
            "{Homing.expire=KERNEL, Homing.steer=KERNEL}",
            "{Homing.expire=OFF, Homing.steer=OFF}",
            end);
  }

  @Test
  void aJvmWithNoOptimisingCompilerStaysScalar() throws Exception {
    assertThat(Program.run(Play.class, folder, VECTORS, "-XX:TieredStopAtLevel=1"))
        .contains("{Homing.expire=UNSUPPORTED, Homing.steer=UNSUPPORTED}");
  }

  @Test
  void anUnknownModeIsRefusedWithTheKnownOnes() {
    assertThatThrownBy(() -> Program.run(Play.class, folder, VECTORS, "-Dlanes.kernels=of"))
        .hasMessageContaining("lanes.kernels is \"of\". Set it to off, auto or always.");
  }

  @Test
  void defaultsAndExtremeNumbersEndTheSameOnKernels() throws Exception {
    List<String> scalar = Program.run(Awkward.class, folder).lines().toList();
    String end = scalar.get(1);

    assertThat(scalar.get(0)).isEqualTo("{}");
    assertThat(end).startsWith("left=80 ");
    assertThat(Program.run(Awkward.class, folder, VECTORS, "-Dlanes.kernels=always").lines())
        .endsWith("{Homing.expire=KERNEL, Homing.steer=KERNEL}", end);
  }

  @Test
  void aDefaultAtItsGoalStaysStillAndExpiresOnce() {
    World world = GameSchema.newWorld();
    Entity plain = world.spawnDefaults(Position.class, Velocity.class, Fuse.class);
    world.update();

    HomingSystems.steer(world, 0, 0);
    HomingSystems.expire(world, 0);
    HomingSystems.expire(world, 0);

    assertThat(world.get(plain, Velocity.class)).isEqualTo(new Velocity(0, 0));
    assertThat(world.isAlive(plain)).isFalse();
  }

  static final class Awkward {
    public static void main(String[] args) {
      World world = GameSchema.newWorld();
      frame(world);
      float[] numbers = {-0f, Float.MIN_VALUE, Float.MAX_VALUE, Float.NEGATIVE_INFINITY, Float.NaN};
      for (int n = 0; n < 200; n++) {
        float number = numbers[n % numbers.length];
        world.spawn(new Position(number, n % 3), new Velocity(1, 1), new Fuse(number));
        world.spawnDefaults(Position.class, Velocity.class, Fuse.class);
      }
      world.update();
      frame(world);
      System.out.println(Kernels.paths());
      System.out.println("left=" + world.size() + " " + world.checksum());
    }

    private static void frame(World world) {
      HomingSystems.steer(world, 0, 0);
      HomingSystems.expire(world, 3);
      world.update();
    }
  }

  static final class Play {
    public static void main(String[] args) {
      World world = GameSchema.newWorld();
      for (int n = 0; n < 1_000; n++) {
        world.spawn(new Position(n % 31, n % 17), new Velocity(0, 0), new Fuse(n * 37 % 1_000));
      }
      frame(world);
      Kernels.warmUp();
      frame(world);
      System.out.println(Kernels.paths());
      Kernels.setMode(Kernels.Mode.OFF);
      frame(world);
      System.out.println(Kernels.paths());
      world.update();
      System.out.println("left=" + world.size() + " " + world.checksum());
    }

    private static void frame(World world) {
      world.update();
      HomingSystems.steer(world, 10, 10);
      HomingSystems.expire(world, 3);
    }
  }
}
