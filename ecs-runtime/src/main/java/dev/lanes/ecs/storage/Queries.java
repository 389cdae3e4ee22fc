package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's one query for each filter. */
public final class Queries {
  private final Storage storage;
  private final Map<Filter, TableQuery> byFilter = new HashMap<>();
  private @Nullable TableQuery[] bySystem = new TableQuery[0];

  Queries(Storage storage) {
    this.storage = storage;
  }

  public TableQuery everything() {
    return of(Filter.everything());
  }

  public @Nullable TableQuery ofSystem(int key) {
    return key < bySystem.length ? bySystem[key] : null;
  }

  public void setOfSystem(int key, TableQuery query) {
    if (key >= bySystem.length) {
      bySystem = Arrays.copyOf(bySystem, Math.max(key + 1, bySystem.length * 2));
    }
    bySystem[key] = query;
  }

  TableQuery of(Filter filter) {
    return byFilter.computeIfAbsent(filter, key -> new TableQuery(storage, key));
  }
}
