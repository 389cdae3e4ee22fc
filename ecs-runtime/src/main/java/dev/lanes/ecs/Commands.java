package dev.lanes.ecs;

import dev.lanes.ecs.save.Prefab;
import java.util.function.BinaryOperator;

/**
 * Structural calls from a system that may run beside others, or on several threads. Take it as a
 * parameter of a {@code @ForEach} method.
 *
 * <p>Values are copied and checked at once. The calls are <i>merged</i> into the world's queue when
 * the system has finished, in system order and then row order, so the result is the same on any
 * number of threads. One that by then conflicts is skipped, as by the {@code try…} forms. Those of
 * a system that throws are discarded. A spawn that finds a fixed world full is skipped too, and its
 * refusal is thrown once the rest are merged. Only Lanes implements it.
 */
public interface Commands {
  /** An entity that has no handle until its spawn is merged. Only Lanes implements it. */
  interface Token {
    /** Returns its handle, or refuses if it has none yet. */
    Entity entity();
  }

  /** As {@link Prefab#spawnBits(AnyWorld)}. Its codecs run when the call is merged. */
  void spawn(Prefab prefab);

  /** As {@link #spawn(Prefab)}, and then puts these components on the first entity. */
  void spawn(Prefab prefab, Record... overrides);

  /** As {@link AnyWorld#spawn}. */
  Token spawn(Record... components);

  /** As {@link AnyWorld#tryDespawn(long)}. */
  void despawn(long entity);

  /** As {@link AnyWorld#tryDespawn(Entity)}. */
  default void despawn(Entity entity) {
    despawn(Entity.bitsOf(entity));
  }

  /** As {@link AnyWorld#tryAdd(long, Record)}. */
  void add(long entity, Record component);

  /** As {@link AnyWorld#tryAdd(Entity, Record)}. */
  default void add(Entity entity, Record component) {
    add(Entity.bitsOf(entity), component);
  }

  /** Adds a component to a new entity. */
  void add(Token entity, Record component);

  /** As {@link AnyWorld#put(long, Record)}, unless the entity is not alive. */
  void put(long entity, Record component);

  /** As {@link #put(long, Record)}. */
  default void put(Entity entity, Record component) {
    put(Entity.bitsOf(entity), component);
  }

  /** As {@link AnyWorld#merge(long, Record, BinaryOperator)}, unless the entity is not alive. */
  <T extends Record> void merge(long entity, T component, BinaryOperator<T> combine);

  /** As {@link #merge(long, Record, BinaryOperator)}. */
  default <T extends Record> void merge(Entity entity, T component, BinaryOperator<T> combine) {
    merge(Entity.bitsOf(entity), component, combine);
  }

  /** As {@link AnyWorld#tryRemove(long, Class)}. */
  void remove(long entity, Class<? extends Record> component);

  /** As {@link AnyWorld#tryRemove(Entity, Class)}. */
  default void remove(Entity entity, Class<? extends Record> component) {
    remove(Entity.bitsOf(entity), component);
  }

  /** As {@link World#tryRelate(long, Record, long)}. */
  void relate(long source, Record relation, long target);

  /** As {@link World#tryRelate(Entity, Record, Entity)}. */
  default void relate(Entity source, Record relation, Entity target) {
    relate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }

  /** Relates a new entity to another. */
  void relate(Token source, Record relation, Entity target);

  /** Relates an entity to a new one. */
  void relate(Entity source, Record relation, Token target);

  /** Relates two new entities. */
  void relate(Token source, Record relation, Token target);

  /** As {@link World#tryUnrelate(long, Class, long)}. */
  void unrelate(long source, Class<? extends Record> relation, long target);

  /** As {@link World#tryUnrelate(Entity, Class, Entity)}. */
  default void unrelate(Entity source, Class<? extends Record> relation, Entity target) {
    unrelate(Entity.bitsOf(source), relation, Entity.bitsOf(target));
  }
}
