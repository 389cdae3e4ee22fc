package dev.lanes.ecs;

/** An observer's place among a world's {@link Observers}. */
public interface Subscription extends AutoCloseable {
  /** Stops the observer being called, at once. A second call does nothing. */
  @Override
  void close();
}
