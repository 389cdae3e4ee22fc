package dev.lanes.benchmarks;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Snapshot;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Capturing and restoring a world, beside copying as many bytes as its snapshot has. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class SnapshotBenchmark extends Settings {
  /** As many as a fixed world holds are put in one, and any more in a {@code World}. */
  @Param({"1000", "10000", "1000000"})
  int entities;

  private AnyWorld world;
  private Snapshot snapshot;
  private byte[] from;
  private byte[] to;

  /** Fills the world. */
  @Setup
  public void populate() {
    boolean isFixed = entities <= RollbackLayout.MAX_ENTITIES;
    world =
        Rollback.populate(
            isFixed ? RollbackSchema.newFixedWorld() : RollbackSchema.newWorld(), entities);
    snapshot = world.snapshot();
    from = new byte[Math.toIntExact(snapshot.byteSize())];
    to = new byte[from.length];
  }

  /** The limit. */
  @Benchmark
  public void arraycopy() {
    System.arraycopy(from, 0, to, 0, from.length);
  }

  /** Into a snapshot that has been used. */
  @Benchmark
  public void capture() {
    world.capture(snapshot);
  }

  /** From that snapshot. */
  @Benchmark
  public void restore() {
    world.restore(snapshot);
  }
}
