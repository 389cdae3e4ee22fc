package dev.lanes.ecs.slots;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.Cells;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.spi.SlotPool;
import dev.lanes.ecs.spi.Slots;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Refusals;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One component or singleton within a fixed world.
 *
 * @param <T> its record
 * @param <P> its generated pool of lanes
 */
public final class FixedPart<T extends Record, P> extends Part<T, P> implements Slots, Cells {
  private final EntityBytes table;
  private final EntityIndex entityIndex;
  private final int bit;
  private final int start;
  private final RowBytes cells;
  private final @Nullable ChangeBits changes;
  private final SlotPool<T> pool;
  private @Nullable LaneSet<P> scratch;

  FixedPart(
      int id,
      ComponentBinding<T, P> binding,
      FixedLayout.Section section,
      EntityBytes table,
      EntityIndex entityIndex,
      Core core) {
    super(id, binding, core);
    this.table = table;
    this.entityIndex = entityIndex;
    bit = section.bit();
    start = section.start();
    cells = new RowBytes(columns(), Objects.requireNonNull(binding.rowLayout()), start);
    changes = binding.traits().contains(Trait.TRACKED) ? new ChangeBits() : null;
    if (changes != null) {
      changes.resize(table.layout().maxEntities());
    }
    pool = binding.newSlotPool(this);
  }

  @Override
  public Memory memory() {
    return table.memory();
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public long[] writtenRows() {
    return changes().written();
  }

  @Override
  public String componentName() {
    return binding().name();
  }

  @Override
  public long entityAt(int row) {
    return kind() == Kind.SINGLETON ? 0 : entityIndex.handle(row);
  }

  @Override
  public boolean has(long entity) {
    return bit != EntityBytes.ALIVE_BIT && table.has(entity, bit);
  }

  @Override
  public void reindex(int row) {
    reindexSlot(row);
  }

  @Override
  public boolean hasRow(int row) {
    return table.hasBit(row, bit);
  }

  @Override
  public int find(long entity) {
    if (!has(entity)) {
      throw Refusals.unreadable(entity, require(Kind.COMPONENT).binding().name(), entityIndex);
    }
    return Handles.index(entity);
  }

  @Override
  public void moveElements(int column, int row, int from, int to, int count) {
    int bytes = RowBytes.elementBytes(columns().get(column));
    int first = cells.rowAt(row) + cells.columnOffset(column);
    for (int step = 0; step < count; step++) {
      int i = to > from ? count - 1 - step : step;
      memory()
          .put(first + (to + i) * bytes, bytes, memory().get(first + (from + i) * bytes, bytes));
    }
  }

  @Override
  public void clearElements(int column, int row, int from, int to) {
    int bytes = RowBytes.elementBytes(columns().get(column));
    memory()
        .clear(cells.rowAt(row) + cells.columnOffset(column) + from * bytes, (to - from) * bytes);
  }

  @Override
  public SlotPool<T> pool() {
    return pool;
  }

  @Override
  public <A> A accessor(Class<A> type, Function<Slots, A> factory) {
    return accessor(type, factory, this);
  }

  @Override
  public boolean holds(long owner, long target) {
    return bit == EntityBytes.ALIVE_BIT ? owner == NOBODY : has(owner);
  }

  @Override
  public Record get(long owner) {
    return pool.load(slotOf(owner));
  }

  @Override
  public void set(long owner, Record value) {
    pool.store(slotOf(owner), binding().recordClass().cast(value));
  }

  @Override
  public long rowBytes() {
    return cells.stride();
  }

  @Override
  public long bytes() {
    return rowBytes() * (holds(NOBODY, NOBODY) ? 1 : table.layout().maxEntities());
  }

  @Override
  public LaneSet<?> lanesOf(long entity) {
    cells.read(memory(), slotOf(entity), scratch(), 0, LongUnaryOperator.identity());
    return scratch();
  }

  @Override
  public int rowOf(long owner, long target) {
    return 0;
  }

  @Override
  public void keep(long entity) {
    write(scratch(), 0, slotOf(entity));
  }

  @Override
  public void checkFits(LaneSet<?> lanes, int row, long entity) {
    cells.checkReferences(lanes, row, this, entity == 0 ? -1 : Handles.index(entity));
  }

  @Override
  public ChangeBits changesOf(long entity) {
    return changes();
  }

  @Override
  public int changeRowOf(long entity) {
    return Handles.index(entity);
  }

  /** Returns the changes of a tracked component. */
  public ChangeBits changes() {
    return Objects.requireNonNull(changes);
  }

  boolean isTracked() {
    return changes != null;
  }

  public int bit() {
    return bit;
  }

  public RowBytes cells() {
    return cells;
  }

  /** Gives a slot the component, with the oldest staged value. */
  void attach(int slot) {
    write(staging().lanes(), staging().oldest(), slot);
    staging().drop(1);
    table.setBit(slot, bit, true);
  }

  void detach(int slot) {
    memory().clear(cells.rowAt(slot), cells.stride());
    table.setBit(slot, bit, false);
  }

  void write(LaneSet<?> lanes, int row, int slot) {
    cells.write(lanes, row, memory(), slot, LongUnaryOperator.identity());
    reindexSlot(slot);
    if (changes != null) {
      changes.mark(slot);
    }
  }

  private int slotOf(long entity) {
    return entity == NOBODY && kind() == Kind.SINGLETON ? 0 : find(entity);
  }

  private LaneSet<P> scratch() {
    if (scratch == null) {
      scratch = LaneSet.defaults(binding());
    }
    return scratch;
  }
}
