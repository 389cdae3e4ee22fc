package dev.lanes.ecs.spi;

/**
 * Where a generated spawner writes one component.
 *
 * @param <P> the generated pool
 */
public interface Draft<P> {
  /** Returns the pool, which is valid until the spawn ends. */
  P pool();
}
