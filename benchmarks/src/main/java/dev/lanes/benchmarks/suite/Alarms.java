package dev.lanes.benchmarks.suite;

/** What a countdown calls when it runs out. The order of the calls leaves no trace. */
final class Alarms {
  private final int[] rings;

  Alarms(int units) {
    rings = new int[units];
  }

  void ring(int unit) {
    rings[unit]++;
  }

  int rings(int unit) {
    return rings[unit];
  }
}
