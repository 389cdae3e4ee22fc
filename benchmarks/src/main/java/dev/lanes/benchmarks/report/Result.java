package dev.lanes.benchmarks.report;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * One row of the report.
 *
 * @param isFloor whether the ratio must be at least the target, rather than at most
 */
record Result(
    String name, int entities, String baseline, double ratio, boolean isFloor, double target) {
  static final String HEADER = "case\tentities\tbaseline\tratio\ttarget\tmet\n";

  static Result atLeast(String name, int entities, String baseline, double ratio, double target) {
    return new Result(name, entities, baseline, ratio, true, target);
  }

  static Result atMost(String name, int entities, String baseline, double ratio, double target) {
    return new Result(name, entities, baseline, ratio, false, target);
  }

  String line() {
    return String.format(
        Locale.ROOT,
        "%s\t%d\t%s\t%.3f\t%s%s\t%s\n",
        name,
        entities,
        baseline,
        ratio,
        isFloor ? ">=" : "<=",
        BigDecimal.valueOf(target).stripTrailingZeros().toPlainString(),
        (isFloor ? ratio >= target : ratio <= target) ? "yes" : "no");
  }
}
