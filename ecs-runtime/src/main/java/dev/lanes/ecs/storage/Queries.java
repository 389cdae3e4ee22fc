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

  /** Returns the query that users' own start from. */
  public FilteredQuery enabled() {
    return of(Filter.enabled());
  }

  /** Returns the query of every entity, disabled ones too. */
  public FilteredQuery everything() {
    return enabled().withDisabled();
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

  public Collection<FilteredQuery> all() {
    return byFilter.values();
  }
}
