package dev.lanes.benchmarks.report;

import com.sun.management.ThreadMXBean;
import dev.lanes.benchmarks.WarmUp;
import dev.lanes.benchmarks.suite.Crowd;
import dev.lanes.benchmarks.suite.HordeGame;
import dev.lanes.benchmarks.suite.Library;
import dev.lanes.benchmarks.suite.Simulation;
import dev.lanes.benchmarks.suite.Workload;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.openjdk.jol.info.GraphLayout;

/** Measures garbage and memory. Each is a JVM of its own, which prints one number to a line. */
public final class Footprint {
  private static final List<Workload> WITHOUT_GARBAGE =
      List.of(
          Workload.PHYSICS,
          Workload.BOUNCE,
          Workload.AI,
          Workload.RANDOM,
          Workload.CHURN,
          Workload.MIXED,
          Workload.MIGRATE,
          Workload.STEER,
          Workload.STATES,
          Workload.COUNTDOWN,
          Workload.AIM,
          Workload.VISIT,
          Workload.EFFECTS);
  private static final List<Integer> SIZES = List.of(10_000, 1_000_000);
  private static final long WARM_UP_NANOS = 700_000_000;
  private static final int FRAMES = 200;
  private static final int HORDE_ENEMIES = 20_000;

  /** Four minutes of play, by which HotSpot has compiled the paths that few ticks take. */
  private static final int HORDE_WARM_UP_TICKS = 15_000;

  private Footprint() {}

  /** Measures what the first argument names. */
  public static void main(String[] args) {
    switch (args[0]) {
      case "garbage" -> {
        WarmUp.runOtherSystems();
        SIZES.forEach(
            size ->
                workloadsAt(size)
                    .forEach(workload -> System.out.println(bytesPerFrame(workload, size))));
      }
      case "horde" -> System.out.println(hordeBytesPerTick());
      case "layout" -> {
        // Less an empty world, which reaches classes and threads that are not the entities'.
        World world = Crowd.spawn(1_000_000);
        long empty = GraphLayout.parseInstance(Crowd.spawn(0)).totalSize();
        System.out.println(
            (GraphLayout.parseInstance(world).totalSize() - empty) / (double) world.size());
      }
      default -> System.out.println(Crowd.spawnAndMove(10_000_000));
    }
  }

  static List<Result> garbage() throws IOException {
    Iterator<Double> bytes = numbers("-Xmx2g", "garbage").iterator();
    List<Result> results = new ArrayList<>();
    for (int size : SIZES) {
      for (Workload workload : workloadsAt(size)) {
        results.add(
            Result.atMost(
                "garbage-" + Cases.name(workload), size, "1 byte a frame", bytes.next(), 0));
      }
    }
    return results;
  }

  static List<Result> hordeGarbage() throws IOException {
    double bytes = numbers("-Xmx2g", "horde").get(0);
    return List.of(Result.atMost("garbage-horde", HORDE_ENEMIES, "1 byte a tick", bytes, 0));
  }

  static List<Result> memory() throws IOException {
    List<Double> moved = numbers("-Xmx1g", "crowd");
    return List.of(
        Result.atMost(
            "memory",
            1_000_000,
            "1 byte an entity",
            numbers("-Djol.magicFieldOffset=true", "layout").get(0),
            40),
        Result.atLeast(
            "heap-1GiB",
            10_000_000,
            "all entities moved",
            moved.isEmpty() ? 0 : moved.get(0) / 10_000_000,
            1));
  }

  private static List<Workload> workloadsAt(int entities) {
    return WITHOUT_GARBAGE.stream().filter(workload -> Cases.hasCase(workload, entities)).toList();
  }

  private static List<Double> numbers(String option, String what) throws IOException {
    List<String> arguments = new ArrayList<>(Library.LANES.jvmArguments());
    arguments.addAll(List.of(option, "-XX:+UseG1GC"));
    return Jdk.numbers(arguments, Footprint.class, what);
  }

  private static double bytesPerFrame(Workload workload, int entities) {
    Simulation simulation = Library.LANES.create(workload, entities).populate();
    simulation.frame();
    Kernels.warmUp();
    for (long end = System.nanoTime() + WARM_UP_NANOS; System.nanoTime() < end; ) {
      simulation.frame();
    }
    // The compiler may still be replacing code, which allocates once.
    return Math.min(bytesPerFrame(simulation::frame), bytesPerFrame(simulation::frame));
  }

  private static double hordeBytesPerTick() {
    HordeGame game = HordeGame.of(Library.LANES, HORDE_ENEMIES);
    for (int tick = 0; tick < HORDE_WARM_UP_TICKS; tick++) {
      game.tick();
    }
    return Math.min(bytesPerFrame(game::tick), bytesPerFrame(game::tick));
  }

  private static double bytesPerFrame(Runnable oneFrame) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < FRAMES; frame++) {
      oneFrame.run();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / (double) FRAMES;
  }
}
