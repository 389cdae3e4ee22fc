package dev.lanes.benchmarks.suite;

import com.sun.management.ThreadMXBean;
import dev.lanes.benchmarks.Settings;
import dev.lanes.benchmarks.WarmUp;
import dev.lanes.ecs.Kernels;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One frame of a workload. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class FrameBenchmark extends Settings {
  private static final int FIRST_FRAMES = 5;
  private static final int GARBAGE_BYTES = 65_536;
  private static final long LONGEST_WARM_UP_NANOS = 60_000_000_000L;

  @Param Workload workload;

  /** By default, those that run every workload and can share a JVM's arguments. */
  @Param({"LANES", "ARRAYS", "ARTEMIS", "DOMINION", "ASHLEY", "FLEKS"})
  Library library;

  @Param({"1000", "10000", "1000000"})
  int entities;

  private Simulation simulation;

  /** A field, so that the JIT cannot remove the allocation. */
  byte[] garbage = {};

  /** Fills the world. For Lanes, that is in a JVM where it has already run other systems. */
  @Setup
  public void populate() {
    requireFittingJvm();
    if (library.isLanes()) {
      WarmUp.runOtherSystems();
    }
    simulation = library.create(workload, entities).populate();
    warmUpKernels();
    warmUpVectors();
    settleHeap();
  }

  /** Runs it. */
  @Benchmark
  @Fork(jvmArgsAppend = Library.ADD_VECTOR_MODULE)
  public void frame() {
    simulation.frame();
  }

  /**
   * A game's data has been through collections. A young one copies objects in the order of the
   * arrays that hold them, which halves some peers' times; it slows Ashley, which is spared it.
   */
  private void settleHeap() {
    WeakReference<Object> young = new WeakReference<>(new Object());
    while (library != Library.ASHLEY && !young.refersTo(null)) {
      garbage = new byte[GARBAGE_BYTES];
    }
    System.gc();
  }

  private void warmUpKernels() {
    if (library == Library.LANES) {
      for (int frame = 0; frame < FIRST_FRAMES; frame++) {
        simulation.frame();
      }
      Kernels.warmUp();
    }
  }

  /** Vectors are boxed until HotSpot has compiled their loop, which can outlast a short warm-up. */
  private void warmUpVectors() {
    if (library != Library.VECTORS) {
      return;
    }
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (long started = System.nanoTime(); System.nanoTime() - started < LONGEST_WARM_UP_NANOS; ) {
      long before = threads.getCurrentThreadAllocatedBytes();
      simulation.frame();
      if (threads.getCurrentThreadAllocatedBytes() == before) {
        return;
      }
    }
    throw new IllegalStateException("This JVM keeps boxing the vectors of " + workload + ".");
  }

  /** Only the JVM tells two of the forms of Lanes apart, so the wrong one would mislabel a time. */
  private void requireFittingJvm() {
    boolean hasModule = ModuleLayer.boot().findModule(Library.VECTOR_MODULE).isPresent();
    if (library.needsVectorModule() && !hasModule) {
      throw new IllegalStateException(library + " needs " + Library.ADD_VECTOR_MODULE + ".");
    }
    if (library.isLanes() && !library.needsVectorModule() && hasModule) {
      throw new IllegalStateException(
          library + " is measured without the Vector API. Give JMH -jvmArgsAppend \"\".");
    }
  }
}
