package dev.lanes.ecs.base;

/**
 * Decides when arrays are so much larger than their use that they should be replaced. It agrees
 * seldom, so that a use which rises and falls does not make garbage all the time.
 */
public final class Slack {
  private static final int LEAST_CAPACITY = 4096;
  private static final int LEAST_RATIO = 16;
  private static final int CALLS_BETWEEN = 256;

  private int callsToWait;

  public boolean isWorthTrimming(int used, int capacity) {
    if (callsToWait > 0) {
      callsToWait--;
      return false;
    }
    if (capacity < LEAST_CAPACITY || used > capacity / LEAST_RATIO) {
      return false;
    }
    callsToWait = CALLS_BETWEEN;
    return true;
  }
}
