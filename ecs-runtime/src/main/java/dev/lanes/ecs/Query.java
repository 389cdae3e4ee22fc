package dev.lanes.ecs;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a world that match a filter, as of the last {@code update()}. A query is cached:
 * equal filters give the same object, which stays valid for the life of its world.
 *
 * <p>{@link #with} and {@link #without} also take relations, and ask whether an entity is a source.
 * Edges and sparse components don't split archetypes, so a query that names one tests each row, and
 * has no archetypes or whole fields.
 *
 * <p>It visits archetypes in the order of their components' saved names, and each in row order.
 * Calling {@code update()} from inside a {@code forEach} method is refused. Only Lanes implements
 * it.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface Query extends Iterable<Entity> {
  /** Returns the query that also needs all of these components. */
  Query with(Class<?>... components);

  /** Returns the query that also needs none of these components. */
  Query without(Class<?>... components);

  /** Returns the query that also needs at least one of these. Each call is its own condition. */
  Query anyOf(Class<?>... components);

  /**
   * Returns the query that also matches disabled entities. Otherwise a tag that {@code disables}
   * hides its entities unless {@link #with} or {@link #anyOf} names it.
   */
  Query withDisabled();

  /** Returns how many entities match. */
  int size();

  /** Returns whether this entity matches. */
  boolean contains(Entity entity);

  /** As {@link #contains(Entity)}, by {@link Entity#bits()}. */
  boolean contains(long entity);

  /** Returns the first entity that it would visit, or null if none matches. */
  @Nullable Entity first();

  /** Returns the one entity that matches, and refuses if there are none or several. */
  Entity single();

  /** Goes through a copy of the entities that match now, so the loop may call {@code update()}. */
  @Override
  default Iterator<Entity> iterator() {
    return entities().iterator();
  }

  /** Returns a new list of the entities. */
  List<Entity> entities();

  /** Returns a new array of the entities' {@link Entity#bits()}. */
  long[] entityBits();

  /** Returns a new list of the matching archetypes that have rows. */
  List<Archetype> archetypes();

  /** Visits each entity. A {@code @ForEach} method is many times faster. */
  @Override
  void forEach(Consumer<? super Entity> action);

  /** Visits each entity's {@link Entity#bits()}. */
  void forEachBits(LongConsumer action);

  /** Visits each matching archetype that has rows. */
  void forEachArchetype(Consumer<? super Archetype> action);

  /**
   * Returns these entities in rising order of a key, such as {@code sprites::depth} of a generated
   * accessor. Keys are ordered as by {@link Double#compare}.
   *
   * @param key maps an entity's {@link Entity#bits()} to its key
   */
  SortedQuery sortedBy(LongToDoubleFunction key);

  /** As {@link #sortedBy}, for keys that a {@code double} cannot hold exactly. */
  SortedQuery sortedByLong(LongUnaryOperator key);
}
