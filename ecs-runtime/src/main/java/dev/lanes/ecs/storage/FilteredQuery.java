package dev.lanes.ecs.storage;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a query does the same in both kinds of world. */
public abstract class FilteredQuery implements Query {
  /** How a query's entities lie in their world. */
  public enum Shape {
    /** They are all the rows of some archetypes, each a {@link Chunk}. */
    CHUNKS,

    /** They are some rows of archetypes, in whose order they come. */
    SOME_ROWS,

    /** The world has no archetypes. */
    SLOTS
  }

  private final Core core;
  private final Filter filter;

  protected FilteredQuery(Core core, Filter filter) {
    this.core = core;
    this.filter = filter;
  }

  /** Tests each match's bits, and returns how many passed. */
  public abstract int count(LongPredicate test);

  public abstract Shape shape();

  protected abstract void copyEntityBits(long[] target);

  /** Writes the slot of each match, in the order of a visit. */
  public abstract void copySlots(int[] target);

  /** Returns 0 if nothing matches. */
  protected abstract long firstBits();

  public Core core() {
    return core;
  }

  /** Returns the filter to test entities with, which bars the disabled. */
  protected final Filter effective() {
    return filter.hiding(core.parts().disabling());
  }

  /** Returns the query from which these components, if they disable, do not hide entities. */
  public final FilteredQuery showing(BitSet ids) {
    BitSet tags = (BitSet) ids.clone();
    tags.and(core.parts().disabling());
    return core.queries().of(filter.showing(tags));
  }

  @Override
  public final FilteredQuery withDisabled() {
    return showing(core.parts().disabling());
  }

  /** Returns whether every match has this component. */
  public final boolean requires(Part<?, ?> part) {
    return filter.all().get(part.id());
  }

  @Override
  public final Query with(Class<?>... components) {
    return core.queries().of(filter.with(core.parts().mask(components)));
  }

  @Override
  public final Query without(Class<?>... components) {
    return core.queries().of(filter.without(core.parts().mask(components)));
  }

  @Override
  public final Query anyOf(Class<?>... components) {
    if (components.length == 0) {
      throw new EcsException("anyOf() with no components can match nothing. Name at least one.");
    }
    for (Class<?> component : components) {
      core.parts().of(component).require(Kind.COMPONENT);
    }
    return core.queries().of(filter.anyOf(core.parts().mask(components)));
  }

  @Override
  public final boolean contains(Entity entity) {
    return contains(Entity.bitsOf(entity));
  }

  @Override
  public final @Nullable Entity first() {
    return Entity.of(firstBits());
  }

  @Override
  public final Entity single() {
    int size = size();
    if (size != 1) {
      throw new EcsException(
          this
              + " matched "
              + size
              + " entities at the last update(), not one. Call first(), which gives null for none, or narrow the query.");
    }
    return Handles.entity(firstBits());
  }

  @Override
  public final List<Entity> entities() {
    List<Entity> entities = new ArrayList<>(size());
    forEach(entities::add);
    return entities;
  }

  @Override
  public final long[] entityBits() {
    long[] bits = new long[size()];
    copyEntityBits(bits);
    return bits;
  }

  @Override
  public final List<Archetype> archetypes() {
    List<Archetype> archetypes = new ArrayList<>();
    forEachArchetype(archetypes::add);
    return archetypes;
  }

  @Override
  public final void forEach(Consumer<? super Entity> action) {
    forEachBits(entity -> action.accept(Handles.entity(entity)));
  }

  @Override
  public final SortedQuery sortedBy(LongToDoubleFunction key) {
    return sortedByLong(entity -> KeySorter.sortableBits(key.applyAsDouble(entity)));
  }

  @Override
  public final SortedQuery sortedByLong(LongUnaryOperator key) {
    return new KeyOrder(this, key);
  }

  @Override
  public final String toString() {
    Parts<?> components = core.parts();
    StringBuilder text = new StringBuilder("Query").append(components.names(filter.all()));
    if (!filter.none().isEmpty()) {
      text.append(" without ").append(components.names(filter.none()));
    }
    filter.anyGroups().forEach(group -> text.append(" anyOf ").append(components.names(group)));
    return filter.shown().isEmpty()
        ? text.toString()
        : text + " showing " + components.names(filter.shown());
  }
}
