package dev.lanes.ecs.spi;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/**
 * The read-only twins of one accessor, one for each system. Threads may share it.
 *
 * @param <A> the generated accessor
 */
public final class Readers<A> {
  private final Map<String, A> bySystem = new ConcurrentHashMap<>();

  /** Makes one with no twins. */
  public Readers() {}

  /** Returns a system's twin, made on first use. */
  public A of(String system, A accessor, BiFunction<A, String, A> twin) {
    A known = bySystem.get(system);
    return known != null
        ? known
        : bySystem.computeIfAbsent(system, key -> twin.apply(accessor, key));
  }
}
