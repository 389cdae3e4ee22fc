package dev.lanes.ecs.processor.body;

/** Gives up on the statement that is being read. */
@SuppressWarnings("serial") // never leaves this package
final class Untranslatable extends RuntimeException {
  final Obstacle obstacle;

  Untranslatable(Obstacle obstacle) {
    super(null, null, false, false);
    this.obstacle = obstacle;
  }
}
