package dev.lanes.benchmarks;

import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Bundle;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Prefab;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Spawning from a prefab beside a spawner, and restoring with an index beside none. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class CopyBenchmark extends Settings {
  @Schema(components = {Position.class, Plain.class, Keyed.class, Health.class})
  interface Copies {}

  @Component
  record Plain(int id) {}

  @Component
  record Keyed(@Indexed int id) {}

  @Bundle
  record Unit(Position position, Plain plain, Health health) {}

  private static final int REKEYED = 20;

  @Param("20000")
  int entities;

  private final World world = CopyBenchmark_CopiesSchema.newWorld();
  private final CopyBenchmark_UnitSpawner units = CopyBenchmark_UnitSpawner.of(world);
  private final CopyBenchmark_KeyedAccess keys = CopyBenchmark_KeyedAccess.of(world);
  private final Prefab unit =
      Prefab.of(world.schema(), new Position(1, 2), new Plain(3), new Health(4));
  private final Snapshot empty = world.snapshot();
  private Snapshot plain;
  private Snapshot keyed;

  @Setup
  public void populate() {
    plain = snapshot(Plain::new);
    keyed = snapshot(Keyed::new);
    world.restore(keyed);
  }

  @Benchmark
  public void spawner() {
    world.restore(empty);
    for (int n = 0; n < entities; n++) {
      units.spawnBits(new Position(n, 2), new Plain(3), new Health(4));
    }
    world.update();
  }

  @Benchmark
  public void prefab() {
    world.restore(empty);
    for (int n = 0; n < entities; n++) {
      unit.spawnBits(world);
    }
    world.update();
  }

  @Benchmark
  public void restorePlain() {
    world.restore(plain);
  }

  @Benchmark
  public void restoreIndexed() {
    world.restore(keyed);
  }

  /** Finds and changes some keys, rolls that back, and looks one up. */
  @Benchmark
  public long restoreAndFind() {
    for (int n = 0; n < REKEYED; n++) {
      keys.setId(keys.findBitsById(n * (entities / REKEYED)), -1 - n);
    }
    world.restore(keyed);
    return keys.findBitsById(7);
  }

  private Snapshot snapshot(IntFunction<Record> id) {
    world.restore(empty);
    IntStream.range(0, entities)
        .forEach(n -> world.spawn(new Position(n, n), id.apply(n), new Health(n)));
    world.update();
    return world.snapshot();
  }
}
