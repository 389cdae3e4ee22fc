package dev.lanes.ecs.slots;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.spi.SlotPool;
import dev.lanes.ecs.spi.Slots;
import dev.lanes.ecs.storage.ChangeBits;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Refusals;
import dev.lanes.ecs.storage.Roster;
import dev.lanes.ecs.storage.Store;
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
public final class SlotStore<T extends Record, P> extends Store<T, P> implements Slots {
  private final SlotTable table;
  private final Roster roster;
  private final int bit;
  private final int start;
  private final RowBytes bytes;
  private final @Nullable ChangeBits changes;
  private final SlotPool<T> pool;
  private @Nullable LaneSet<P> scratch;

  SlotStore(
      int id,
      ComponentBinding<T, P> binding,
      FixedLayout.Section section,
      SlotTable table,
      Roster roster,
      Epoch epoch) {
    super(id, binding, epoch);
    this.table = table;
    this.roster = roster;
    bit = section.bit();
    start = section.start();
    bytes = new RowBytes(columns(), Objects.requireNonNull(binding.rowLayout()), start);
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
    return kind() == Kind.SINGLETON ? 0 : roster.handle(row);
  }

  @Override
  public boolean has(long entity) {
    return bit != SlotTable.ALIVE_BIT && table.has(entity, bit);
  }

  @Override
  public boolean hasRow(int row) {
    return table.hasBit(row, bit);
  }

  @Override
  public int find(long entity) {
    if (!has(entity)) {
      throw Refusals.unreadable(entity, require(Kind.COMPONENT).binding().name(), roster);
    }
    return Handles.index(entity);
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
  public Record get(long entity) {
    return pool.load(find(entity));
  }

  @Override
  public void set(long entity, Record value) {
    pool.store(find(entity), binding().recordClass().cast(value));
  }

  @Override
  public Record singleton() {
    return pool.load(0);
  }

  @Override
  public void setSingleton(Record value) {
    pool.store(0, binding().recordClass().cast(value));
  }

  @Override
  public LaneSet<?> lanesOf(long entity) {
    bytes.read(memory(), slotOf(entity), scratch(), 0, LongUnaryOperator.identity());
    return scratch();
  }

  @Override
  public int rowOf(long entity) {
    return 0;
  }

  @Override
  public void keep(long entity) {
    write(scratch(), 0, slotOf(entity));
  }

  @Override
  public void checkFits(LaneSet<?> lanes, int row, long entity) {
    bytes.checkReferences(lanes, row, this, entity == 0 ? -1 : Handles.index(entity));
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

  int bit() {
    return bit;
  }

  RowBytes bytes() {
    return bytes;
  }

  /** Gives a slot the component, with the oldest staged value. */
  void attach(int slot) {
    write(staging().lanes(), staging().oldest(), slot);
    staging().drop(1);
    table.setBit(slot, bit, true);
  }

  void detach(int slot) {
    memory().clear(bytes.rowAt(slot), bytes.stride());
    table.setBit(slot, bit, false);
  }

  void write(LaneSet<?> lanes, int row, int slot) {
    bytes.write(lanes, row, memory(), slot, LongUnaryOperator.identity());
    if (changes != null) {
      changes.mark(slot);
    }
  }

  private int slotOf(long entity) {
    return entity == NOBODY ? 0 : find(entity);
  }

  private LaneSet<P> scratch() {
    if (scratch == null) {
      scratch = LaneSet.defaults(binding());
    }
    return scratch;
  }
}
