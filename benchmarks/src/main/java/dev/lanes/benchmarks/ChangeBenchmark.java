package dev.lanes.benchmarks;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Visiting a random 1% of the rows, marking them included, beside visiting them all. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ChangeBenchmark extends Settings {
  @Param("1000000")
  int entities;

  private World world;
  private Archetype rows;
  private int[] shuffled;
  private int next;

  /** Fills the world. */
  @Setup
  public void populate() {
    world = Features.world(entities);
    rows = world.query().archetypes().get(0);
    List<Integer> order = new ArrayList<>(IntStream.range(0, entities).boxed().toList());
    Collections.shuffle(order, new Random(1));
    shuffled = order.stream().mapToInt(Integer::intValue).toArray();
  }

  /** A sine and a cosine for every entity. */
  @Benchmark
  public void turnAll() {
    FeaturesSystems.turn(world);
  }

  /** The same, for those changed. */
  @Benchmark
  public void turnChanged() {
    markOthers();
    FeaturesSystems.turnChanged(world);
  }

  /** One float copied for every entity. */
  @Benchmark
  public void copyAll() {
    FeaturesSystems.copy(world);
  }

  /** The same, for those changed. */
  @Benchmark
  public void copyChanged() {
    markOthers();
    FeaturesSystems.copyChanged(world);
  }

  /** Marking alone, which is the writer's cost. */
  @Benchmark
  public void markOthers() {
    for (int i = 0; i < entities / 100; i++) {
      rows.markChanged(Features.Pose.class, shuffled[next]);
      next = next + 1 == entities ? 0 : next + 1;
    }
  }
}
