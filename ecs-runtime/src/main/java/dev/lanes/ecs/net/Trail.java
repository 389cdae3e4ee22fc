package dev.lanes.ecs.net;

/** The latest values of one number of one entity, by tick. */
final class Trail {
  private static final int SAMPLES = 32;

  private final long[] ticks = new long[SAMPLES];
  private final double[] values = new double[SAMPLES];
  private int newest = -1;
  private int count;

  /** Takes the value from a tick on. One that had rested was the old value until just before. */
  void add(long tick, boolean hadRested, double value) {
    if (count > 0 && tick <= ticks[newest]) {
      values[newest] = value;
      return;
    }
    if (hadRested && count > 0 && ticks[newest] < tick - 1) {
      push(tick - 1, values[newest]);
    }
    push(tick, value);
  }

  double at(double tick) {
    int later = newest;
    for (int age = 1; age < count && tick < ticks[later]; age++) {
      int earlier = (later + SAMPLES - 1) % SAMPLES;
      if (tick == ticks[earlier]) {
        return values[earlier];
      }
      if (tick > ticks[earlier]) {
        double weight = (tick - ticks[earlier]) / (ticks[later] - ticks[earlier]);
        return values[earlier] + (values[later] - values[earlier]) * weight;
      }
      later = earlier;
    }
    return values[later];
  }

  private void push(long tick, double value) {
    newest = (newest + 1) % SAMPLES;
    count = Math.min(SAMPLES, count + 1);
    ticks[newest] = tick;
    values[newest] = value;
  }
}
