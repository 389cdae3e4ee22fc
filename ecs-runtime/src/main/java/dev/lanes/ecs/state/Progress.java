package dev.lanes.ecs.state;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Reports how far a save or a load has got, and stops one that has been cancelled. */
public final class Progress {
  private static final double STEP = 0.01;

  private final DoubleConsumer listener;
  private final BooleanSupplier cancelled;
  private double start;
  private double end;
  private long total;
  private long done;
  private double reported;

  public Progress(DoubleConsumer listener, BooleanSupplier cancelled) {
    this.listener = listener;
    this.cancelled = cancelled;
  }

  public static Progress unwatched() {
    return new Progress(fraction -> {}, () -> false);
  }

  /** Starts a phase of this many units, or 0 if unknown, that ends at a fraction of the whole. */
  public void begin(long units, double endsAt) {
    start = end;
    end = endsAt;
    total = units;
    done = 0;
    advance(0);
  }

  public void advance(long units) {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    done += units;
    double fraction = total == 0 ? start : start + (end - start) * done / total;
    // 1 is kept for success.
    if (fraction >= reported + STEP && fraction < 1 && done <= total) {
      reported = fraction;
      listener.accept(fraction);
    }
  }

  public void finish() {
    listener.accept(1);
  }
}
