package dev.lanes.benchmarks;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Relating and cascading, and steady spawning through a bundle. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class StructureBenchmark extends Settings {
  @Param({"10000", "100000"})
  int entities;

  private final World world = FeaturesSchema.newWorld();
  private final Features_ParticleSpawner particles = Features_ParticleSpawner.of(world);
  private long[] handles;

  /** Makes room for the handles. */
  @Setup
  public void populate() {
    handles = new long[entities];
  }

  /** Gives one target all the sources, and despawns it and so them. */
  @Benchmark
  public int linkAndCascade() {
    Entity parent = world.spawn();
    particles.spawnBatch(entities, handles, (position, health, count) -> {});
    for (long child : handles) {
      world.relate(child, new Features.ChildOf(), parent.bits());
    }
    world.update();
    world.despawn(parent);
    world.update();
    return world.size();
  }

  /** Replaces every entity, one by one, with new records. */
  @Benchmark
  public int churn() {
    for (int n = 0; n < entities; n++) {
      world.tryDespawn(handles[n]);
      handles[n] = particles.spawnBits(new Position(n, -n), new Health(n & 255));
    }
    world.update();
    return world.size();
  }
}
