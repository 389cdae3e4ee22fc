package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's one query for each filter. */
public final class Queries {
  private final Core core;
  private final Map<Filter, FilteredQuery> byFilter = new HashMap<>();
  private @Nullable Object[] bySystem = {};

  Queries(Core core) {
    this.core = core;
  }

  public FilteredQuery everything() {
    return of(Filter.everything());
  }

  /** Returns what a system has left here, if anything. */
  public @Nullable Object ofSystem(int key) {
    return key < bySystem.length ? bySystem[key] : null;
  }

  public void setOfSystem(int key, Object query) {
    if (key >= bySystem.length) {
      bySystem = Arrays.copyOf(bySystem, Math.max(key + 1, bySystem.length * 2));
    }
    bySystem[key] = query;
  }

  synchronized FilteredQuery of(Filter filter) {
    return byFilter.computeIfAbsent(filter, core::newQuery);
  }

  Collection<FilteredQuery> all() {
    return byFilter.values();
  }
}
