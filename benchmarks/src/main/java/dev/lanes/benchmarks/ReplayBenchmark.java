package dev.lanes.benchmarks;

import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.fixed.FixedWorld;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Restoring a state and moving its entities for 100 ticks. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class ReplayBenchmark extends Settings {
  private static final int TICKS = 100;
  private static final VarHandle FLOATS =
      MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.LITTLE_ENDIAN);

  @Param("1000")
  int entities;

  /** A field, so that the JIT cannot fold it. */
  float dt = 0.016f;

  FixedWorld heap;
  byte[] state;
  private Snapshot snapshot;
  private byte[] saved;

  /** Fills the worlds, in a JVM where Lanes has already run other systems. */
  @Setup
  public void populate() {
    WarmUp.runOtherSystems();
    heap = Rollback.populate(RollbackSchema.newFixedWorld(), entities);
    snapshot = heap.snapshot();
    saved = heap.toBytes();
    state = new byte[saved.length];
  }

  /** A fixed world in a direct buffer, made only for the benchmark that uses it. */
  @State(Scope.Thread)
  public static class Direct {
    final FixedWorld world =
        RollbackSchema.newFixedWorld(ByteBuffer.allocateDirect(RollbackLayout.BYTE_SIZE));
  }

  /** A fixed world on the heap. */
  @Benchmark
  public void fixedWorld() {
    replay(heap);
  }

  /** A fixed world in a direct buffer. */
  @Benchmark
  public void directWorld(Direct direct) {
    replay(direct.world);
  }

  /** The same bytes, with no entity table to consult. */
  @Benchmark
  public void handWritten() {
    System.arraycopy(saved, 0, state, 0, saved.length);
    for (int tick = 0; tick < TICKS; tick++) {
      move(state, entities, dt);
    }
  }

  private void replay(FixedWorld world) {
    world.restore(snapshot);
    for (int tick = 0; tick < TICKS; tick++) {
      RollbackSystems.move(world, dt);
      world.update();
    }
  }

  private static void move(byte[] state, int entities, float dt) {
    for (int n = 0; n < entities; n++) {
      int place = RollbackLayout.PLACE_START + n * RollbackLayout.PLACE_STRIDE;
      int speed = RollbackLayout.SPEED_START + n * RollbackLayout.SPEED_STRIDE;
      addScaled(state, place, speed, dt);
      addScaled(state, place + 4, speed + 4, dt);
      addScaled(state, place + 8, speed + 8, dt);
    }
  }

  private static void addScaled(byte[] state, int to, int from, float scale) {
    FLOATS.set(state, to, (float) FLOATS.get(state, to) + (float) FLOATS.get(state, from) * scale);
  }
}
