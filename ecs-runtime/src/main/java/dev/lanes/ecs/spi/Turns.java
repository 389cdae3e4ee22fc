package dev.lanes.ecs.spi;

import dev.lanes.ecs.Commands;

/**
 * The calls of a system that visits no entity: one for each event, or just one. For generated code.
 */
public interface Turns {
  /** Returns the row of the next call, or -1. That call then counts as made, even if it throws. */
  int take();

  /** Returns the pool that holds the events of this run. */
  <P> P pool(ComponentBinding<?, P> event);

  /** As {@link Batch#refs}. */
  Object[] refs(int parameters);

  /** As {@link Batch#commands()}. */
  Commands commands();
}
