package dev.lanes.ecs.processor.plan;

import dev.lanes.ecs.processor.body.Obstacle;
import java.util.List;
import java.util.stream.Collectors;

/** Whether a system has a kernel, in the words that users read. */
public sealed interface Verdict {
  /**
   * It has one.
   *
   * @param fallbacks what sends a block of rows, or an archetype, to the user's method
   */
  record Vectorised(List<Obstacle> fallbacks) implements Verdict {
    @Override
    public String toString() {
      return fallbacks.stream()
          .map(obstacle -> "\n  but scalar for the rows that reach " + obstacle)
          .collect(Collectors.joining("", "vectorised", ""));
    }
  }

  /** It has none. */
  record Scalar(Obstacle obstacle) implements Verdict {
    @Override
    public String toString() {
      return "scalar: " + obstacle;
    }
  }

  /** Its body cannot be read, which is no fault of the user's. */
  record Unseen() implements Verdict {
    @Override
    public String toString() {
      return "scalar: this compiler does not show its source";
    }
  }
}
