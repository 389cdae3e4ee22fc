package dev.lanes.ecs;

import dev.lanes.ecs.base.Handles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The edges of one relation in one world, as of the last {@code update()}. An entity's edges are in
 * the order that they were made. A stale or null handle has none. A method that takes a {@code
 * long} takes {@link Entity#bits()}, and makes no garbage. Only Lanes implements it.
 *
 * @param <T> the relation's record
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface Links<T extends Record> {
  /** Gets the two ends of an edge. */
  interface Visitor {
    /** Takes the {@link Entity#bits()} of both. */
    void visit(long source, long target);
  }

  /** Returns the number of edges. */
  int size();

  /** Returns whether there is this edge, in constant time. */
  boolean has(long source, long target);

  /** As {@link #has(long, long)}. */
  default boolean has(@Nullable Entity source, @Nullable Entity target) {
    return has(Entity.bitsOf(source), Entity.bitsOf(target));
  }

  /** Returns a new record of an edge's payload. The generated access class reads single fields. */
  T get(Entity source, Entity target);

  /** Overwrites an edge's payload at once. */
  void set(Entity source, T payload, Entity target);

  /** Returns a source's first target, which is its only one if the relation is exclusive, or 0. */
  long target(long source);

  /** As {@link #target(long)}, with null for none. */
  default @Nullable Entity target(@Nullable Entity source) {
    return Entity.of(target(Entity.bitsOf(source)));
  }

  /** Returns how many targets a source has. */
  int targetCount(long source);

  /** As {@link #targetCount(long)}. */
  default int targetCount(@Nullable Entity source) {
    return targetCount(Entity.bitsOf(source));
  }

  /** Returns how many sources a target has. */
  int sourceCount(long target);

  /** As {@link #sourceCount(long)}. */
  default int sourceCount(@Nullable Entity target) {
    return sourceCount(Entity.bitsOf(target));
  }

  /** Visits a source's targets. */
  void forEachTarget(long source, LongConsumer action);

  /** As {@link #forEachTarget(long, LongConsumer)}. */
  default void forEachTarget(@Nullable Entity source, Consumer<? super Entity> action) {
    forEachTarget(Entity.bitsOf(source), target -> action.accept(Handles.entity(target)));
  }

  /** Visits a target's sources. */
  void forEachSource(long target, LongConsumer action);

  /** As {@link #forEachSource(long, LongConsumer)}. */
  default void forEachSource(@Nullable Entity target, Consumer<? super Entity> action) {
    forEachSource(Entity.bitsOf(target), source -> action.accept(Handles.entity(source)));
  }

  /**
   * Visits every edge of an acyclic relation, each after all the edges from its target. With
   * children as sources, a parent is so finished before its children.
   */
  void forEachParentFirst(Visitor action);

  /**
   * Returns a new list of an entity, its sources, their sources and so on: breadth first, and each
   * once. A prefab of that list takes the children along.
   */
  List<Entity> tree(Entity root);
}
