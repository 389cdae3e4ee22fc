package dev.lanes.benchmarks.report;

import com.sun.management.ThreadMXBean;
import dev.lanes.benchmarks.suite.Library;
import dev.lanes.benchmarks.suite.Simulation;
import dev.lanes.benchmarks.suite.Workload;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Plays three systems at 60 Hz in a new JVM, with its default settings and no warm-up. */
public final class ColdStart {
  private static final int ENTITIES = 10_000;
  private static final int FRAMES = 360;
  private static final long FRAME_NANOS = 1_000_000_000 / 60;
  private static final int RUNS = 5;

  /** What a run prints, one number to a line. */
  private enum Figure {
    FIRST_FRAME_MS,
    WORST_LATER_FRAME_MS,
    GARBAGE_KB,
    SYSTEMS_ON_KERNELS
  }

  private ColdStart() {}

  /** Plays once. */
  public static void main(String[] args) {
    Simulation[] systems =
        Stream.of(Workload.STEER, Workload.STATES, Workload.COUNTDOWN)
            .map(workload -> Library.LANES.create(workload, ENTITIES).populate())
            .toArray(Simulation[]::new);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] nanos = new long[FRAMES];
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < FRAMES; frame++) {
      long started = System.nanoTime();
      for (Simulation system : systems) {
        system.frame();
      }
      nanos[frame] = System.nanoTime() - started;
      LockSupport.parkNanos(FRAME_NANOS - nanos[frame]);
    }
    long garbage = threads.getCurrentThreadAllocatedBytes() - before;
    System.out.println(nanos[0] / 1e6);
    System.out.println(Arrays.stream(nanos).skip(1).max().orElseThrow() / 1e6);
    System.out.println(garbage / 1e3);
    System.out.println(Kernels.paths().values().stream().filter(LoopPath.KERNEL::equals).count());
  }

  static List<Result> measure(Timer timer) throws IOException {
    List<List<Double>> with = new ArrayList<>();
    List<List<Double>> without = new ArrayList<>();
    for (int run = 0; run < (timer.isQuick() ? 1 : RUNS); run++) {
      with.add(Jdk.numbers(Library.LANES.jvmArguments(), ColdStart.class));
      without.add(Jdk.numbers(Library.LANES_SCALAR.jvmArguments(), ColdStart.class));
    }
    for (Figure figure : Figure.values()) {
      System.out.printf(
          Locale.ROOT,
          "cold-start, %s: with=%.2f without=%.2f%n",
          Cases.name(figure),
          median(with, figure),
          median(without, figure));
    }
    double worst = worstFrame(with) / worstFrame(without);
    double garbage = median(with, Figure.GARBAGE_KB) / median(without, Figure.GARBAGE_KB);
    return List.of(
        Result.atMost("cold-start-worst-frame", ENTITIES, "lanes-scalar", worst, 1.25),
        Result.atMost("cold-start-garbage", ENTITIES, "lanes-scalar", garbage, 1.25));
  }

  private static double worstFrame(List<List<Double>> runs) {
    return Math.max(median(runs, Figure.FIRST_FRAME_MS), median(runs, Figure.WORST_LATER_FRAME_MS));
  }

  @SuppressWarnings("EnumOrdinal") // the order of the lines
  private static double median(List<List<Double>> runs, Figure figure) {
    return runs.stream()
        .map(run -> run.get(figure.ordinal()))
        .sorted()
        .toList()
        .get(runs.size() / 2);
  }
}
