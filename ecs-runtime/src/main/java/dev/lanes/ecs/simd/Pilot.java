package dev.lanes.ecs.simd;

import dev.lanes.ecs.Kernels.Mode;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.spi.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Steers the calls of one row loop, from any world and thread. Its plain fields are raced for,
 * which at worst moves a timing to another call.
 */
public final class Pilot {
  /** The turns that are not timed. Any other is the time at which it began, with the same sign. */
  public static final long SCALAR = 0;

  private static final long KERNEL = -1;
  private static final long LONG_AGO = System.nanoTime() - 2;

  /** No vector of bytes is short enough to go with fewer. */
  private static final int MIN_BLOCK_ROWS = 4;

  /** With fewer, the choice and the rows left over take what a kernel saves. */
  private static final int MIN_ROWS = 32;

  private static final int NOT_LOADED = -1;

  private final String system;
  private final Code code;
  private final Referee referee = new Referee();
  private volatile LoopPath path = referee.path();
  private volatile int blockRows = NOT_LOADED;
  private @Nullable LoopPath lastPath;
  private long untimedRows = referee.rest();

  public Pilot(String system, Code code) {
    this.system = system;
    this.code = code;
  }

  public long begin(int rows) {
    return !Platform.isTeaVm() && Pilots.HAS_VECTORS && rows >= MIN_ROWS ? choose(rows) : SCALAR;
  }

  private long choose(int rows) {
    Mode mode = Pilots.mode();
    LoopPath taken = mode == Mode.AUTO ? path : forced(mode);
    if (taken != lastPath) {
      lastPath = taken;
      Pilots.add(this);
    }
    PathLog.note(taken);
    untimedRows -= rows;
    if (untimedRows > 0 || mode != Mode.AUTO) {
      return taken == LoopPath.KERNEL ? KERNEL : SCALAR;
    }
    return taken == LoopPath.KERNEL ? -now() : now();
  }

  public void end(long turn, int rows) {
    if (!Platform.isTeaVm() && turn != SCALAR && turn != KERNEL) {
      record(turn < 0, now() - Math.abs(turn), rows);
    }
  }

  public int blockRows() {
    return blockRows;
  }

  String system() {
    return system;
  }

  LoopPath lastPath() {
    LoopPath last = lastPath;
    return last == null ? LoopPath.SCALAR : last;
  }

  synchronized void compileSoon() {
    if (referee.skipWait()) {
      Warmer.request(this);
      publish();
    }
  }

  /** Runs on the warmer's thread. */
  void compile() {
    boolean isFast = false;
    try {
      isFast = load() && Warmer.drill(code, blockRows);
    } finally {
      synchronized (this) {
        referee.compiled(isFast);
        publish();
      }
    }
  }

  private synchronized void record(boolean wasKernel, long nanos, int rows) {
    if (referee.record(wasKernel, nanos, rows)) {
      Warmer.request(this);
    }
    publish();
  }

  private void publish() {
    untimedRows = referee.rest();
    path = referee.path();
  }

  private LoopPath forced(Mode mode) {
    if (mode == Mode.OFF) {
      return LoopPath.OFF;
    }
    return load() ? LoopPath.KERNEL : LoopPath.UNSUPPORTED;
  }

  private boolean load() {
    if (blockRows == NOT_LOADED) {
      try {
        int rows = code.load();
        if (rows >= MIN_BLOCK_ROWS) {
          // Java links a call only when it is made.
          code.exercise(2 * rows, false);
        }
        blockRows = rows;
      } catch (LinkageError apiHasChanged) {
        // It is incubating, and a game must still run on the JDK in which it changes.
        blockRows = 0;
      }
    }
    return blockRows >= MIN_BLOCK_ROWS;
  }

  private static long now() {
    return System.nanoTime() - LONG_AGO;
  }
}
