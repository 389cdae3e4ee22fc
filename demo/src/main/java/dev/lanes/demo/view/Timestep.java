package dev.lanes.demo.view;

import dev.lanes.demo.play.Playable;
import java.util.function.LongSupplier;

/**
 * Turns passing time into whole ticks, so the game runs alike at any frame rate. Catching up is
 * capped: a machine that cannot keep up plays in slow motion, and doesn't fall ever further behind.
 */
final class Timestep {
  static final long TICK_NANOS = 1_000_000_000L / Playable.TICKS_PER_SECOND;
  static final int MAX_TICKS_A_FRAME = 5;

  private static final long CATCH_UP_NANOS = TICK_NANOS / 2;

  private final LongSupplier nanoClock;
  private long accountedFor;

  Timestep(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    accountedFor = nanoClock.getAsLong();
  }

  /** Runs the ticks that are due, drops those over the cap, and returns how many ran. */
  int advance(Runnable tick) {
    long now = nanoClock.getAsLong();
    long due = (now - accountedFor) / TICK_NANOS;
    accountedFor += due * TICK_NANOS;
    int ran = 0;
    while (ran < Math.min(due, MAX_TICKS_A_FRAME)) {
      tick.run();
      ran++;
      if (nanoClock.getAsLong() - now > CATCH_UP_NANOS) {
        break;
      }
    }
    return ran;
  }
}
