package dev.lanes.ecs;

/**
 * Decisions as arithmetic, for where {@link Kernels} cannot run: HotSpot itself does not vectorise
 * a loop that has an {@code if} or a {@code ?:}, but does one that uses these. A <i>flag</i> is 1
 * or 0: {@code a * b} is "and", and {@code 1 - a} is "not". In a loop that is not vectorised they
 * are slower than an {@code if}, so measure.
 *
 * <pre>{@code
 * float outside = Branchless.isPositive(Math.abs(position.x()) - 50);
 * velocity.setX(Branchless.select(outside, -velocity.x(), velocity.x()));
 * }</pre>
 */
public final class Branchless {
  /** Twice over, it takes the least positive float above 1. */
  private static final float HUGE = 0x1p100f;

  private Branchless() {}

  /** Returns 1 if the value is above 0, and otherwise 0; or NaN for NaN. */
  public static float isPositive(float value) {
    return Math.min(1, Math.max(0, value * HUGE * HUGE));
  }

  /**
   * Returns one of two finite values by a flag. Both are multiplied, so an infinity or a NaN gives
   * NaN even if it is not chosen. A chosen -0.0 may come back as 0.0.
   */
  public static float select(float flag, float ifSet, float ifClear) {
    return flag * ifSet + (1 - flag) * ifClear;
  }
}
