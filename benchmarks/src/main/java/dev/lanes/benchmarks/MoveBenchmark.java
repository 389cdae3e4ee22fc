package dev.lanes.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One pass of {@code position += velocity * dt}. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 5,
    jvmArgs = {"-Xms2g", "-Xmx2g"})
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class MoveBenchmark {
  @Param({"10000", "1000000"})
  int entities;

  @Param Contender contender;

  /** A field, so that the JIT cannot fold it. */
  float dt = 0.016f;

  private Mover mover;

  /** Fills the world, in a JVM where Lanes has already run other systems. */
  @Setup
  public void populate() {
    WarmUp.runOtherSystems();
    mover = contender.populate(entities);
    // A game's data has been through collections; this settles every contender's the same way.
    System.gc();
  }

  /** Moves every entity once. */
  @Benchmark
  public void move() {
    mover.move(dt);
  }
}
