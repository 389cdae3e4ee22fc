package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's one query for each filter. */
public final class Queries {
  private final Storage storage;
  private final Map<Filter, TableQuery> byFilter = new HashMap<>();
  private @Nullable Object[] bySystem = {};
  private int tablesSeen;

  Queries(Storage storage) {
    this.storage = storage;
  }

  public TableQuery everything() {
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

  /** Brings every query up to date, after which threads may share them until a table is made. */
  void catchUp() {
    if (tablesSeen != storage.tables().count()) {
      tablesSeen = storage.tables().count();
      byFilter.values().forEach(TableQuery::matches);
    }
  }

  synchronized TableQuery of(Filter filter) {
    return byFilter.computeIfAbsent(filter, key -> new TableQuery(storage, key));
  }
}
