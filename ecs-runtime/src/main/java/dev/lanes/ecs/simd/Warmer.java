package dev.lanes.ecs.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs kernels on scratch rows, on a thread of its own, until HotSpot has compiled them. Before
 * that a kernel allocates each vector, and is many times slower than its scalar loop.
 */
final class Warmer implements Runnable {
  /**
   * Calls with no rows count towards compiling a method. They make no garbage, and don't fill
   * HotSpot's queue with the Vector API's slow paths, ahead of the game's own methods.
   */
  private static final int EMPTY_CALLS = 900;

  /**
   * HotSpot lays a loop out for the count that it has seen. And JDK 17 inlines nothing that has run
   * under 250 times, so a kernel must have by its turn.
   */
  private static final int BLOCKS = 64;

  /** Enough calls for HotSpot to queue the method, unless it is busy. */
  private static final int BUSY_ROUNDS = 7;

  private static final int PATIENT_ROUNDS = 750;
  private static final long PAUSE_NANOS = 20_000_000;

  /** Its first is being compiled. There is a thread for as long as it has any. */
  private static final Queue<Pilot> WAITING = new ArrayDeque<>();

  private Warmer() {}

  static void request(Pilot pilot) {
    synchronized (WAITING) {
      WAITING.add(pilot);
      if (WAITING.size() == 1) {
        start();
      }
    }
  }

  static void awaitAll() {
    synchronized (WAITING) {
      try {
        while (!WAITING.isEmpty()) {
          WAITING.wait();
        }
      } catch (InterruptedException stop) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns whether the kernel has come to run with no garbage, as only compiled code can. */
  static boolean drill(Code code, int blockRows) {
    if (!hasOptimisingCompiler()) {
      return false;
    }
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    for (int round = 0; round < BUSY_ROUNDS + PATIENT_ROUNDS; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      takeEveryBranch(code, blockRows);
      if (before > 0 && threads.getCurrentThreadAllocatedBytes() == before) {
        return true;
      }
      if (round >= BUSY_ROUNDS) {
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
    return false;
  }

  @Override
  public void run() {
    Pilot next;
    synchronized (WAITING) {
      next = WAITING.element();
    }
    try {
      next.compile();
    } finally {
      synchronized (WAITING) {
        WAITING.remove();
        if (WAITING.isEmpty()) {
          WAITING.notifyAll();
        } else {
          start();
        }
      }
    }
  }

  private static void start() {
    Thread thread = new Thread(null, new Warmer(), "lanes-kernel-warmer", 0, false);
    thread.setDaemon(true);
    thread.start();
  }

  /** HotSpot leaves out a branch that it has not seen, and drops the method when that is taken. */
  private static void takeEveryBranch(Code code, int blockRows) {
    code.exercise(BLOCKS * blockRows, false);
    code.exercise(2 * blockRows, true);
    for (int call = 0; call < EMPTY_CALLS; call++) {
      code.exercise(0, false);
    }
  }

  private static boolean hasOptimisingCompiler() {
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return false;
    }
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm != null
          && vm.getVMOption("UseCompiler").getValue().equals("true")
          && vm.getVMOption("TieredStopAtLevel").getValue().equals("4");
    } catch (IllegalArgumentException notHotSpot) {
      return false;
    }
  }
}
