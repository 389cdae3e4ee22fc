package dev.lanes.ecs.processor.bodies;

import java.util.Map;
import java.util.TreeMap;

/** The counts that a run ends with. */
final class Tally {
  /** A reason that a body stayed scalar: how often, and the first seed that shows it. */
  private record Reason(int count, long seed) {}

  int bodies;
  int onKernel;
  int boxed;
  int differences;
  int notCompiled;
  private int vectorised;
  private int trials;
  private int threw;
  private int wrote;
  private final Map<String, Reason> reasons = new TreeMap<>();

  void report(Body body, String report) {
    if (report.startsWith("vectorised")) {
      vectorised++;
    } else {
      // Names and lines are numbered, and would make each reason unique.
      String reason = report.lines().findFirst().orElse("").replaceAll("\\d+", "#");
      reasons.merge(
          reason, new Reason(1, body.seed()), (old, one) -> new Reason(old.count + 1, old.seed));
    }
  }

  void trial(Outcome scalar) {
    trials++;
    threw += scalar.thrown() == null ? 0 : 1;
    wrote += scalar.wroteAnything() ? 1 : 0;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    reasons.entrySet().stream()
        .sorted((one, other) -> other.getValue().count - one.getValue().count)
        .forEach(
            entry ->
                text.append(
                    "%6d  %s (as seed %d)%n"
                        .formatted(entry.getValue().count, entry.getKey(), entry.getValue().seed)));
    return text
        + "trials=%d wrote=%d threw=%d%n".formatted(trials, wrote, threw)
        + "bodies=%d vectorised=%d kernel=%d boxed=%d uncompiled=%d differences=%d"
            .formatted(bodies, vectorised, onKernel, boxed, notCompiled, differences);
  }
}
