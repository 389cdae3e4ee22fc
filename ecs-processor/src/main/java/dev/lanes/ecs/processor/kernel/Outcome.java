package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Obstacle;

/** What comes of translating a body. */
public sealed interface Outcome {
  /** It has a kernel. */
  record Translated(Kernel kernel) implements Outcome {}

  /** Every row meets an obstacle. */
  record Blocked(Obstacle obstacle) implements Outcome {}

  /** It does nothing, so there is nothing to speed up. */
  record Idle() implements Outcome {}
}
