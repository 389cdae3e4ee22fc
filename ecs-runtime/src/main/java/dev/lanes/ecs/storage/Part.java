package dev.lanes.ecs.storage;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
import dev.lanes.ecs.spi.FieldIndex;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of a world's state: the rows of a component, a singleton, or the edges of a relation.
 * Each row has an <i>owner</i>, which is an entity or {@link #NOBODY}, and a <i>target</i>, which
 * is nobody unless the row is an edge's.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public abstract class Part<T extends Record, P> {
  /** Hears of what parts hold. */
  public interface Visitor {
    /** The lanes may be a copy, as from {@link #lanesOf}. */
    void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row);

    /** Hears of an edge to the entity that is being visited, after those from it. */
    default void arrival(Part<?, ?> part, long source) {}

    /** Takes a system that has read the first few of the events that were just visited. */
    default void reader(Part<?, ?> part, String system, int read) {}
  }

  /** In place of an entity. */
  public static final long NOBODY = 0;

  private final int id;
  private final ComponentBinding<T, P> binding;
  private final List<Column> columns;
  private final Staging<T, P> staging;
  private final Kind kind;
  private final Epoch epoch;
  private final boolean hasShapes;
  private final boolean isSparse;

  private final Watchers watchers = new Watchers();
  private @Nullable Object accessor;
  private final @Nullable Indexes indexes;

  @SuppressWarnings("this-escape") // the indexes only keep it
  protected Part(int id, ComponentBinding<T, P> binding, Core core) {
    epoch = core.epoch();
    indexes = binding.traits().contains(Trait.INDEXED) ? new Indexes(this, core) : null;
    this.id = id;
    this.binding = binding;
    columns = Column.of(binding.fields());
    staging = new Staging<>(binding, columns);
    kind = Kind.of(binding);
    isSparse = binding.traits().contains(Trait.SPARSE);
    hasShapes =
        columns.stream()
            .anyMatch(column -> !column.shape().isEmpty() || column.field().isCollection());
  }

  public static List<Class<? extends Record>> classes(List<? extends Part<?, ?>> parts) {
    return parts.stream()
        .<Class<? extends Record>>map(part -> part.binding().recordClass())
        .toList();
  }

  /** Returns whether an entity has it as a component. */
  public abstract boolean has(long entity);

  /** Returns whether it had this row at the last update. */
  public abstract boolean holds(long owner, long target);

  /** Visits an owner's rows in their order. */
  public void visit(long owner, Visitor visitor) {
    if (holds(owner, NOBODY)) {
      visitor.row(this, owner, NOBODY, lanesOf(owner), rowOf(owner, NOBODY));
    }
  }

  /** Visits the rows of some owners, in the order in which a load must add them. */
  public void visitAll(LongStream owners, Visitor visitor) {
    owners.forEach(owner -> visit(owner, visitor));
  }

  /** Returns a component, or for nobody a singleton; or refuses. */
  public abstract Record get(long owner);

  public abstract void set(long owner, Record value);

  /**
   * Returns lanes that hold an owner's rows, in {@link #rowOf}. They may be a copy, which the next
   * call overwrites.
   */
  public abstract LaneSet<?> lanesOf(long owner);

  public abstract int rowOf(long owner, long target);

  /** Returns the bytes of the arrays that hold its rows. */
  public abstract long bytes();

  public long rowBytes() {
    return staging.lanes().rowBytes();
  }

  /** Keeps what was just written to {@link #lanesOf} that owner. */
  public abstract void keep(long owner);

  /** Refuses a row that its lanes hold but this world could not. {@code entity} may be 0. */
  public abstract void checkFits(LaneSet<?> lanes, int row, long entity);

  /** As {@link #set}, with a copy of a row that is known to fit. */
  public final void overwrite(long owner, LaneSet<?> from, int fromRow) {
    LaneSet<?> lanes = lanesOf(owner);
    int row = rowOf(owner, NOBODY);
    lanes.copyRow(from, fromRow, row);
    lanes.markChanged(row);
    keep(owner);
  }

  /** Returns the indexes of its fields, for an accessor that was compiled with some. */
  public final FieldIndex.Source indexes() {
    if (indexes == null) {
      throw Stale.refusal(binding.name() + " no longer has an indexed field");
    }
    return indexes;
  }

  /** Returns what must hear of each write to an entity's row, or null if it has no index. */
  public final @Nullable Indexes writeListener() {
    return indexes;
  }

  /** Says that the entity in a slot has gained it, or has a new value. */
  public final void reindexSlot(int slot) {
    if (indexes != null) {
      indexes.written(slot);
    }
  }

  public final Epoch epoch() {
    return epoch;
  }

  /** Returns whether it is declared sparse, though a fixed world keeps it as any other. */
  public final boolean isSparse() {
    return isSparse;
  }

  public final Kind kind() {
    return kind;
  }

  /** Returns this part, or refuses one of another kind. */
  public Part<T, P> require(Kind needed) {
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
