package dev.lanes.ecs;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Calls code when a world's structure changes, from within {@code update()}.
 *
 * <p>An observer of a spawn, an add or a relate runs after the change, and after any more of those
 * that directly follow it, so it sees a prefab whole. One of a despawn, a remove or an unrelate
 * runs just before, while the data can be read. Calls that an observer queues are applied before
 * {@code update()} returns. What it throws is rethrown then. Only Lanes implements it.
 */
public interface Observers {
  /** Observes each new entity, before its components. */
  Subscription onSpawn(Consumer<? super Entity> observer);

  /** Observes the end of each entity, before that of its edges and components. */
  Subscription onDespawn(Consumer<? super Entity> observer);

  /** Observes an entity gaining a component, by spawn or add. */
  Subscription onAdd(Class<? extends Record> component, Consumer<? super Entity> observer);

  /** Observes an entity losing a component, by remove or despawn. */
  Subscription onRemove(Class<? extends Record> component, Consumer<? super Entity> observer);

  /** Observes each new edge, as its source and target. */
  Subscription onRelate(
      Class<? extends Record> relation, BiConsumer<? super Entity, ? super Entity> observer);

  /** Observes the end of each edge: by unrelate, by a new exclusive target or by a despawn. */
  Subscription onUnrelate(
      Class<? extends Record> relation, BiConsumer<? super Entity, ? super Entity> observer);

  /**
   * Observes an entity coming to match a query, after the change. Those that match already are not
   * told of.
   */
  Subscription onEnter(Query query, Consumer<? super Entity> observer);

  /**
   * Observes an entity ceasing to match a query, while each component that the query asks for can
   * still be read.
   */
  Subscription onExit(Query query, Consumer<? super Entity> observer);

  /** Observes the end of a restore, which replaces every entity and calls no other observer. */
  Subscription onRestore(Runnable observer);
}
