package dev.lanes.ecs.storage;

import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One component, singleton or relation within one world of either kind.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public abstract class Store<T extends Record, P> {
  /** In place of an entity, for a singleton. */
  public static final long NOBODY = 0;

  private final int id;
  private final ComponentBinding<T, P> binding;
  private final List<Column> columns;
  private final Staging<T, P> staging;
  private final Kind kind;
  private final Epoch epoch;
  private final boolean hasShapes;

  private final Watchers watchers = new Watchers();
  private @Nullable Object accessor;

  protected Store(int id, ComponentBinding<T, P> binding, Epoch epoch) {
    this.epoch = epoch;
    this.id = id;
    this.binding = binding;
    columns = Column.of(binding.fields());
    staging = new Staging<>(binding, columns);
    kind = Kind.of(binding);
    hasShapes = columns.stream().anyMatch(column -> !column.shape().isEmpty());
  }

  public static List<Class<? extends Record>> classes(List<? extends Store<?, ?>> stores) {
    return stores.stream()
        .<Class<? extends Record>>map(store -> store.binding().recordClass())
        .toList();
  }

  public abstract boolean has(long entity);

  public abstract Record get(long entity);

  public abstract void set(long entity, Record value);

  public abstract Record singleton();

  public abstract void setSingleton(Record value);

  /**
   * Returns lanes that hold the value of an entity that has one, or of a singleton, in {@link
   * #rowOf}. They may be a copy, which the next call overwrites.
   */
  public abstract LaneSet<?> lanesOf(long entity);

  public abstract int rowOf(long entity);

  /** Keeps what was just written to {@link #lanesOf} that entity. */
  public abstract void keep(long entity);

  /** Refuses a row that its lanes hold but this world could not. {@code entity} may be 0. */
  public abstract void checkFits(LaneSet<?> lanes, int row, long entity);

  public final Epoch epoch() {
    return epoch;
  }

  public final Kind kind() {
    return kind;
  }

  /** Returns this store, or refuses one of another kind. */
  public Store<T, P> require(Kind needed) {
    if (kind != needed) {
      throw kind.misused(binding.name(), needed);
    }
    return this;
  }

  public final Watchers watchers() {
    return watchers;
  }

  /** Returns the changes of a tracked component, with an entity's at {@link #changeRowOf}. */
  public abstract ChangeBits changesOf(long entity);

  public abstract int changeRowOf(long entity);

  /**
   * Sets which rows count as changed after a restore. Another world numbers its watchers otherwise.
   */
  public final void rewind(ChangeBits changes, ChangeBits captured, int rows, boolean isSameWorld) {
    if (isSameWorld) {
      changes.copyFrom(captured, rows);
      changes.markAllFor(watchers.revisitors());
    } else {
      changes.markAll();
    }
  }

  /** Returns this world's one accessor for it, made on first use. */
  protected final <L, A> A accessor(Class<A> type, Function<L, A> factory, L source) {
    Object made = accessor;
    if (made == null) {
      made = factory.apply(source);
      accessor = made;
    }
    return type.cast(made);
  }

  public final Staging<T, P> staging() {
    return staging;
  }

  /** Returns whether its record holds arrays. */
  public final boolean hasShapes() {
    return hasShapes;
  }

  /** Returns the rank of the component's saved name in its schema. */
  public final int id() {
    return id;
  }

  public final ComponentBinding<T, P> binding() {
    return binding;
  }

  public final List<Column> columns() {
    return columns;
  }
}
