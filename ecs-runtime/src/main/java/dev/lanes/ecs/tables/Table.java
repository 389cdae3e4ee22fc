package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Chunk;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Refusals;
import dev.lanes.ecs.storage.SpawnRows;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An archetype's rows. Removing a row moves the last one into its place. */
public final class Table implements Chunk {
  /** By saved names, so that the order is the same whichever table was made first. */
  static final Comparator<Table> VISITING_ORDER = Table::compareIds;

  private final int id;
  private final BitSet mask;
  private final TableParts components;
  private final TableIndex index;
  private final Consumer<Table> onWaking;

  /** The component ids in rising order, which {@link #parts} and {@link #lanes} follow. */
  private final int[] ids;

  private final ComponentPart<?, ?>[] parts;
  private final List<ComponentPart<?, ?>> partList;
  private final LaneSet<?>[] lanes;
  private final @Nullable LaneSet<?>[] lanesById;
  private final @Nullable Table[] neighbours;
  private final Memberships members;
  private final int maxRows;
  private final boolean hasTracked;
  private int[] slotOfRow = new int[0];
  private int size;
  private int arrivals;

  private boolean isAsleep;

  /** Whether it has had rows since {@link #isIdle} last looked. */
  private boolean wasUsed;

  private boolean hasSlept;
  private long lastUsed;

  /** {@code onWaking} is told when it gets rows after {@link #sleep}. */
  Table(int id, BitSet mask, TableParts components, TableIndex index, Consumer<Table> onWaking) {
    this.onWaking = onWaking;
    this.id = id;
    this.mask = mask;
    this.components = components;
    this.index = index;
    ids = mask.stream().toArray();
    parts = new ComponentPart<?, ?>[ids.length];
    lanes = new LaneSet<?>[ids.length];
    lanesById = new LaneSet<?>[components.all().size()];
    neighbours = new Table[components.all().size()];
    int rowLimit = Handles.MAX_SLOTS;
    for (int i = 0; i < ids.length; i++) {
      parts[i] = components.component(components.all().get(ids[i]));
      lanes[i] = parts[i].newLanes(this::entityBits);
      lanesById[ids[i]] = lanes[i];
      parts[i].setPool(id, lanes[i]);
      rowLimit = Math.min(rowLimit, lanes[i].maxRows());
    }
    partList = List.of(parts);
    members = new Memberships(components.sparse().size());
    maxRows = rowLimit;
    hasTracked = Arrays.stream(lanes).anyMatch(each -> each.changes() != null);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Entity entity(int row) {
    // Not Entity.of(long): a result that may be null stops HotSpot from removing the object.
    long bits = entityBits(row);
    return Entity.of(Handles.index(bits), Handles.generation(bits));
  }

  @Override
  public long entityBits(int row) {
    if (row < 0 || row >= size) {
      throw Refusals.noSuchRow(row, this);
    }
    return index.handle(slotOfRow[row]);
  }

  void forEachBits(LongConsumer action) {
    int[] slots = slotOfRow;
    for (int row = 0, end = size; row < end; row++) {
      action.accept(index.handle(slots[row]));
    }
  }

  @Override
  public boolean has(Class<?> component) {
    TablePart<?, ?> part = components.of(component);
    return has(part instanceof SparsePart<?, ?> ? components.component(part) : part);
  }

  @Override
  public boolean has(Part<?, ?> part) {
    return lanesById[part.id()] != null;
  }

  @Override
  public List<Class<? extends Record>> components() {
    return Part.classes(partList);
  }

  @Override
  public void markChanged(Class<? extends Record> component) {
    writtenLanes(component).markAllChanged();
  }

  @Override
  public void markChanged(Class<? extends Record> component, int row) {
    if (row < 0 || row >= size) {
      throw Refusals.noSuchRow(row, this);
    }
    LaneSet<?> written = writtenLanes(component);
    written.markChanged(row);
    written.reindex(row);
  }

  private LaneSet<?> writtenLanes(Class<? extends Record> component) {
    ComponentPart<?, ?> part = components.component(components.of(component));
    if (part.writeListener() == null) {
      // Refuses one that nothing follows.
      changes(part);
    }
    return lanes(part);
  }

  /** Returns the changes of a tracked component that it has, or refuses any other. */
  public ChangeBits changes(Part<?, ?> part) {
    if (!has(part)) {
      throw Refusals.noSuchPool(part.binding().name(), this);
    }
    ChangeBits changes = lanes(part).changes();
    if (changes == null) {
      throw new EcsException(
          part.binding().name() + " is not tracked. Set @Component(tracked = true).");
    }
    return changes;
  }

  public boolean hasTracked() {
    return hasTracked;
  }

  @Override
  public List<ComponentPart<?, ?>> parts() {
    return partList;
  }

  @Override
  public LaneSet<?> lanes(Part<?, ?> part) {
    return Objects.requireNonNull(lanesById[part.id()]);
  }

  /** Returns the bits that setters write, of a tracked component that this table has. */
  public long[] writtenRows(ComponentBinding<?, ?> binding) {
    return lanes(components.typed(binding)).writtenRows();
  }

  public <P> P pool(ComponentBinding<?, P> binding) {
    P pool = poolOrNull(binding);
    if (pool == null) {
      throw Refusals.noSuchPool(binding.name(), this);
    }
    return pool;
  }

  public <P> @Nullable P poolOrNull(ComponentBinding<?, P> binding) {
    return components.component(components.typed(binding)).poolAt(id);
  }

  @Override
  public String toString() {
    return "Archetype" + components.names(mask);
  }

  int id() {
    return id;
  }

  int slot(int row) {
    return slotOfRow[row];
  }

  /** Returns the component ids in rising order. The array is shared: don't write. */
  int[] ids() {
    return ids;
  }

  /** Returns the id of the one component that it has and a neighbour lacks. */
  int extraOver(Table neighbour) {
    return ids[Arrays.mismatch(ids, neighbour.ids)];
  }

  /** Returns the component ids. The set is shared: don't write. */
  BitSet mask() {
    return mask;
  }

  /** Returns the known table that differs from this one in just that component, or null. */
  @Nullable Table neighbour(int component) {
    return neighbours[component];
  }

  void setNeighbour(int component, Table table) {
    neighbours[component] = table;
  }

  /** Refuses more queued rows if the arrays might not hold them, since update() must not fail. */
  void checkRoom(int rows) {
    if (!hasRoom(rows)) {
      throw Refusals.tooManyRows(toString(), maxRows);
    }
  }

  boolean hasRoom(int rows) {
    return rows <= maxRows - size - arrivals;
  }

  /**
   * Adds an expected row and returns it. Each component comes from the entity's old row, or from
   * staging if that row lacks it.
   */
  int append(int slot, @Nullable Table from, int fromRow) {
    int row = admit(1);
    slotOfRow[row] = slot;
    for (int i = 0; i < lanes.length; i++) {
      LaneSet<?> old = from == null ? null : from.lanesById[ids[i]];
      if (old == null) {
        parts[i].staging().takeInto(lanes[i], row);
        lanes[i].markChanged(row);
        parts[i].reindexSlot(slot);
      } else {
        lanes[i].copyRow(old, fromRow, row);
      }
    }
    if (from != null) {
      members.copyRow(from.members, fromRow, row);
    }
    return row;
  }

  void removeRow(int row) {
    int last = --size;
    members.remove(row, last);
    for (LaneSet<?> component : lanes) {
      if (row != last) {
        component.copyRow(component, last, row);
      }
      component.release(last, last + 1);
    }
    if (row != last) {
      slotOfRow[row] = slotOfRow[last];
      index.setPlace(slotOfRow[row], id, row);
    }
  }

  @Override
  public void copyHandles(int[] indexes, int[] generations) {
    System.arraycopy(slotOfRow, 0, indexes, 0, size);
    for (int row = 0; row < size; row++) {
      generations[row] = Handles.generation(index.handle(indexes[row]));
    }
  }

  /** Replaces its rows with arrays of one capacity, which their last owner does not use again. */
  void takeOver(int rows, int[] slots, List<LaneSet<?>> replacements) {
    for (LaneSet<?> replacement : replacements) {
      ComponentPart<?, ?> part = components.component(components.of(replacement.binding()));
      lanes(part).takeOver(replacement);
      part.setPool(id, lanes(part));
    }
    slotOfRow = slots;
    size = rows;
    noteRows();
  }

  /** Drops its rows and their arrays. */
  void clear() {
    members.trim(0);
    size = 0;
    resize(0);
  }

  private void resize(int capacity) {
    int[] slots = Arrays.copyOf(slotOfRow, capacity);
    LaneSet.resize(lanes, capacity, size);
    for (int i = 0; i < lanes.length; i++) {
      parts[i].setPool(id, lanes[i]);
    }
    slotOfRow = slots;
  }

  /** Returns the slot of each row. The array is its own. */
  int[] slots() {
    return slotOfRow;
  }

  void reserve(int rows) {
    if (rows > slotOfRow.length) {
      resize(Capacity.grown(slotOfRow.length, rows, maxRows));
    }
  }

  /** Takes a size for which it has room. The caller fills them. */
  void setSize(int rows) {
    for (int i = 0; rows < size && i < lanes.length; i++) {
      lanes[i].release(rows, size);
    }
    members.clear(size);
    size = rows;
    noteRows();
  }

  /** Notes that the queue holds more rows for this table. */
  void expectArrivals(int rows) {
    arrivals += rows;
  }

  /**
   * Removes rows in turn, as {@link #removeRow} would, once the index has let go of them.
   *
   * @param to if not null, gets what it also has of them, in the room after its own rows
   */
  void removeRows(int[] rows, int count, @Nullable Table to) {
    int first = to == null ? 0 : to.size;
    for (int i = 0; i < lanes.length; i++) {
      lanes[i].removeRows(size, rows, count, to == null ? null : to.lanesById[ids[i]], first);
    }
    for (int i = 0; members.hasComponents() && i < count; i++) {
      if (to != null) {
        to.members.copyRow(members, rows[i], first + i);
      }
      members.remove(rows[i], size - 1 - i);
    }
    size -= count;
  }

  /** Adds expected rows for some slots, and returns the first. */
  int appendSlots(int[] slots, int from, int count) {
    int first = admit(count);
    System.arraycopy(slots, from, slotOfRow, first, count);
    index.place(slotOfRow, first, count, id);
    for (int i = 0; i < parts.length; i++) {
      for (int row = first; parts[i].writeListener() != null && row < first + count; row++) {
        parts[i].reindexSlot(slotOfRow[row]);
      }
    }
    return first;
  }

  /**
   * Adds a spawner's oldest rows. An empty table that is too small for all of them takes their very
   * arrays.
   */
  void append(SpawnRows rows, int count) {
    if (size == 0 && slotOfRow.length < count && count == rows.count()) {
      arrivals -= count;
      takeOver(count, rows.slots(), Arrays.asList(rows.lanes()));
      index.place(slotOfRow, 0, count, id);
      rows.dropArrays();
    } else {
      int first = appendSlots(rows.slots(), rows.oldest(), count);
      for (int i = 0; i < lanes.length; i++) {
        lanes[i].copyRange(rows.lanes()[i], rows.oldest(), first, count);
        lanes[i].markChanged(first, count);
      }
    }
    rows.drop(count);
  }

  /** Grows once for all that the queue holds, though one entity may be due to come many times. */
  void makeRoom(int count) {
    if (count > slotOfRow.length - size) {
      reserve(Math.min(size + arrivals, index.slotCount()));
    }
  }

  private int admit(int count) {
    makeRoom(count);
    arrivals -= count;
    size += count;
    noteRows();
    return size - count;
  }

  private void noteRows() {
    wasUsed |= size > 0;
    if (isAsleep && size > 0) {
      isAsleep = false;
      onWaking.accept(this);
    }
  }

  /** Returns whether it is empty and, if it has had to wake before, has been so for long. */
  boolean isIdle(long now, long patience) {
    if (wasUsed || size > 0) {
      lastUsed = now;
      wasUsed = false;
    }
    return size == 0 && (!hasSlept || now - lastUsed > patience);
  }

  boolean isAsleep() {
    return isAsleep;
  }

  /** Drops the arrays of an empty table, which no query or snapshot looks at until it has rows. */
  void sleep() {
    clear();
    isAsleep = true;
    hasSlept = true;
  }

  void trim() {
    members.trim(size);
    if (size < slotOfRow.length) {
      resize(size);
    }
  }

  Memberships members() {
    return members;
  }

  @Override
  public boolean hasAllComponents() {
    return members.isEmpty();
  }

  void expectNone() {
    arrivals = 0;
  }

  /** Visits a row's components in id order, sparse ones too. */
  void visit(long entity, int row, Part.Visitor visitor) {
    List<SparsePart<?, ?>> sparse = components.sparse();
    int next = 0;
    for (int i = 0; i <= lanes.length; i++) {
      for (;
          next < sparse.size() && (i == lanes.length || sparse.get(next).id() < ids[i]);
          next++) {
        sparse.get(next).visit(entity, visitor);
      }
      if (i < lanes.length) {
        visitor.row(parts[i], entity, Part.NOBODY, lanes[i], row);
      }
    }
  }

  /** Returns the bytes of its lanes and of its rows' slots. */
  long bytes() {
    return (long) Integer.BYTES * slotOfRow.length
        + Arrays.stream(lanes).mapToLong(LaneSet::bytes).sum();
  }

  /** As {@code Arrays.compare}, which TeaVM lacks. */
  private static int compareIds(Table a, Table b) {
    int at = Arrays.mismatch(a.ids, b.ids);
    return at < 0 || at == Math.min(a.ids.length, b.ids.length)
        ? a.ids.length - b.ids.length
        : a.ids[at] - b.ids[at];
  }
}
