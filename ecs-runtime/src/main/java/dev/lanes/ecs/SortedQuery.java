package dev.lanes.ecs;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * The entities of a query in the order of a key. Each call reads the keys and sorts anew, in linear
 * time, so keep it: it reuses its buffers. Equal keys go by {@link Entity#index()}, so two sprites
 * at one depth don't trade places when rows move. Only Lanes implements it.
 */
public interface SortedQuery {
  /** Visits each entity in order. */
  void forEach(Consumer<? super Entity> action);

  /** Visits each entity's {@link Entity#bits()} in order. */
  void forEachBits(LongConsumer action);

  /** Returns a new list of the entities in order. */
  List<Entity> entities();
}
