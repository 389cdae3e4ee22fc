package dev.lanes.ecs.storage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.base.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Visits a query's entities in the order of a key. */
final class KeyOrder implements SortedQuery {
  private final FilteredQuery query;
  private final LongUnaryOperator key;

  /** Null while in use, so that a nested or concurrent visit gets buffers of its own. */
  private final AtomicReference<@Nullable KeySorter> idleSorter = new AtomicReference<>();

  KeyOrder(FilteredQuery query, LongUnaryOperator key) {
    this.query = query;
    this.key = key;
  }

  @Override
  public void forEach(Consumer<? super Entity> action) {
    forEachBits(entity -> action.accept(Handles.entity(entity)));
  }

  @Override
  public void forEachBits(LongConsumer action) {
    KeySorter sorter = Objects.requireNonNullElseGet(idleSorter.getAndSet(null), KeySorter::new);
    query.core().beginIteration();
    try {
      int count = query.size();
      query.copyEntityBits(sorter.input(count));
      long[] sorted = sorter.sort(count, key);
      for (int i = 0; i < count; i++) {
        action.accept(sorted[i]);
      }
    } finally {
      query.core().endIteration();
      idleSorter.set(sorter);
    }
  }

  @Override
  public List<Entity> entities() {
    List<Entity> entities = new ArrayList<>(query.size());
    forEach(entities::add);
    return entities;
  }
}
