package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KilledSaveTest {
  private static final int ENTITIES = 20_000;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"slot.sav", "slot.json"})
  @Tag("slow")
  void processesKilledWhileSavingLeaveWholeFiles(String name) throws Exception {
    Path file = folder.resolve(name);
    Random random = new Random(1);
    for (int kill = 0; kill < 6; kill++) {
      // The first stops halfway through a file for certain, and the rest wherever they happen to
      // be.
      Process child =
          Jvm.start(
              List.of("-Xshare:auto", "-XX:TieredStopAtLevel=1"),
              Saver.class,
              file.toString(),
              "" + (kill == 0));
      assertThat(child.getInputStream().read()).isEqualTo('!');
      Thread.sleep(random.nextInt(40));
      child.destroyForcibly().waitFor();

      World loaded = Saves.load(GameSchema.INSTANCE, file);

      assertThat(
              loaded.entities().stream().map(entity -> loaded.get(entity, Health.class)).distinct())
          .hasSize(1);
      assertThat(loaded.size()).isEqualTo(ENTITIES);
      assertThat(folder).isDirectoryContaining("glob:**.tmp");
    }
  }

  /** Saves for ever, with a new health for every entity each time. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] args) throws IOException {
      World world = GameSchema.newWorld();
      IntStream.range(0, ENTITIES).forEach(i -> world.spawn(new Health(0, 0)));
      world.update();
      Path file = Path.of(args[0]);
      boolean hangs = Boolean.parseBoolean(args[1]);
      Saves.save(world, file);
      DoubleConsumer halfway =
          fraction -> {
            if (fraction > 0.5) {
              System.out.print('!');
              System.out.flush();
              while (hangs) {
                LockSupport.park();
              }
            }
          };
      for (int round = 1; ; round++) {
        Health health = new Health(round, 0);
        world.entities().forEach(entity -> world.set(entity, health));
        Saves.save(world, file, SaveOption.progress(halfway));
      }
    }
  }
}
