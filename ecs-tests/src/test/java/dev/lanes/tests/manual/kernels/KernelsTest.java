package dev.lanes.tests.manual.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.World;
import dev.lanes.tests.manual.Program;
import java.nio.file.Path;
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
