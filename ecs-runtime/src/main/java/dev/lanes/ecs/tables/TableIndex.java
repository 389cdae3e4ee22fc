package dev.lanes.ecs.tables;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.SlotKeys;
import dev.lanes.ecs.spi.Finder;
import dev.lanes.ecs.storage.EntityIndex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Issues handles, and maps each to its table and row.
 *
 * <p>A slot has a {@linkplain SlotKeys key} and a pending table. A free slot holds the generation
 * that it will issue next, and in place of a pending table the next free slot; the last one freed
 * is reused first. A slot whose generations have run out is retired: it is on no list, and is never
 * issued again.
 */
public final class TableIndex extends EntityIndex {
  /** The table of an entity whose spawn is queued. Unlike {@link #NONE}, it is not a free slot. */
  private static final int UNBORN = -2;

  /** In place of the pending table of a retired slot. */
  private static final int RETIRED = -2;

  private static final int SLOT_BYTES = Long.BYTES + Integer.BYTES;

  /** The key of each slot from {@link #slotCount} on, which makes it dead to any handle. */
  private static final long UNUSED = key(0, NONE);

  private long[] keys = {};

  /** Empty until a slot is far, and then as long as the keys. */
  private long[] far = {};

  private int[] pendingTables = {};
  private int slotCount;
  private int firstFree = NONE;
  private int aliveCount;
  private boolean hasRetired;
  private SettledList settled = SettledList.EMPTY;
  private Runnable onNewArrays = () -> {};

  /** Names the one who must hear whenever the arrays that it gives to finders are replaced. */
  void onNewArrays(Runnable listener) {
    onNewArrays = listener;
  }

  void lead(Finder<?> finder) {
    finder.follow(keys, far);
  }

  /** Returns the entity's table as of the last update, which is negative if it is in none. */
  int tableOf(long entity) {
    int index = Handles.index(entity);
    long[] known = keys;
    if (index < 0 || index >= known.length) {
      return NONE;
    }
    long key = known[index];
    return SlotKeys.isOf(key, entity) ? SlotKeys.table(key, far, index) : NONE;
  }

  /** Writes the rows of entities until one is far or not in this table, and returns how many. */
  int rowsIn(int table, long[] entities, int from, int count, int[] found) {
    if (!SlotKeys.fits(table, 0)) {
      return 0;
    }
    long[] known = keys;
    for (int i = 0; i < count; i++) {
      long entity = entities[from + i];
      int index = Handles.index(entity);
      int row =
          index < 0 || index >= known.length ? -1 : SlotKeys.rowIn(known[index], entity, table);
      if (row < 0) {
        return i;
      }
      found[i] = row;
    }
    return count;
  }

  /** Returns the table that the entity will be in after the queue, or {@link #NONE} if dead. */
  int pendingTable(long entity) {
    return isCurrent(entity) ? pendingTables[Handles.index(entity)] : NONE;
  }

  /** Returns the table that holds a slot's entity, which is negative if there is none. */
  int tableOfSlot(int index) {
    return SlotKeys.table(keys[index], far, index);
  }

  int rowOfSlot(int index) {
    return SlotKeys.row(keys[index], far, index);
  }

  @Override
  public boolean isAlive(long entity) {
    return pendingTable(entity) != NONE;
  }

  @Override
  public boolean isCurrent(long entity) {
    int index = Handles.index(entity);
    long[] known = keys;
    return index >= 0
        && index < known.length
        && SlotKeys.isOf(known[index], entity)
        && (int) known[index] != (int) UNUSED;
  }

  @Override
  public boolean isPlaced(long entity) {
    return tableOf(entity) >= 0;
  }

  @Override
  public int aliveCount() {
    return aliveCount;
  }

  @Override
  public int slotCount() {
    return slotCount;
  }

  @Override
  public long handle(int index) {
    return SlotKeys.handle(keys[index], index);
  }

  @Override
  public int firstFree() {
    return firstFree;
  }

  @Override
  public int nextFree(int index) {
    return pendingTables[index];
  }

  @Override
  public boolean isRetired(int index) {
    return pendingTables[index] == RETIRED;
  }

  @Override
  public boolean wasIssued(long entity) {
    int index = Handles.index(entity);
    int generation = Handles.generation(entity);
    if (index < 0 || index >= slotCount || generation < 1) {
      return false;
    }
    boolean isFree = tableOfSlot(index) == NONE && !isRetired(index);
    return generation <= generationOf(index) - (isFree ? 1 : 0);
  }

  @Override
  public void checkRoom(int count) {
    reserve(count);
  }

  @Override
  public void upcoming(long[] handles) {
    int free = firstFree;
    int fresh = slotCount;
    for (int i = 0; i < handles.length; i++) {
      if (free == NONE) {
        handles[i] = Handles.bits(fresh++, 1);
      } else {
        handles[i] = handle(free);
        free = nextFree(free);
      }
    }
  }

  boolean hasRoom() {
    return firstFree != NONE || slotCount < keys.length;
  }

  /** Makes sure that this many calls of {@link #issue} cannot fail. */
  public void reserve(int count) {
    if (count <= keys.length - slotCount) {
      return;
    }
    int fresh = count;
    for (int free = firstFree; free != NONE && fresh > 0; free = nextFree(free)) {
      fresh--;
    }
    if (fresh > keys.length - slotCount) {
      if (fresh > Handles.MAX_SLOTS - slotCount) {
        throw new EcsException(
            "A world has at most %s entity slots, and this one has %s left, so it cannot take %s more. Ask for fewer, or despawn some and update()."
                .formatted(
                    Handles.MAX_SLOTS, Handles.MAX_SLOTS - slotCount + count - fresh, count));
      }
      grow(Capacity.grown(keys.length, slotCount + fresh, Handles.MAX_SLOTS));
    }
  }

  /** Issues a handle for an entity that the queue will put in a table. */
  long issue(int pendingTable) {
    int index = firstFree;
    long generationOf;
    if (index == NONE) {
      index = slotCount++;
      generationOf = key(1, 0);
    } else {
      firstFree = nextFree(index);
      generationOf = keys[index];
    }
    keys[index] = SlotKeys.at(generationOf, UNBORN, 0);
    pendingTables[index] = pendingTable;
    aliveCount++;
    return SlotKeys.handle(generationOf, index);
  }

  /** As that many calls of {@link #issue(int)}, writing the slots, and the handles if asked. */
  void issue(int pendingTable, int[] indexes, int count, long @Nullable [] handles) {
    int reused = 0;
    for (; reused < count && firstFree != NONE; reused++) {
      long entity = issue(pendingTable);
      indexes[reused] = Handles.index(entity);
      if (handles != null) {
        handles[reused] = entity;
      }
    }
    int first = slotCount - reused;
    Arrays.fill(keys, slotCount, first + count, key(1, UNBORN));
    Arrays.fill(pendingTables, slotCount, first + count, pendingTable);
    for (int i = reused; i < count; i++) {
      indexes[i] = first + i;
    }
    for (int i = reused; handles != null && i < count; i++) {
      handles[i] = Handles.bits(first + i, 1);
    }
    slotCount += count - reused;
    aliveCount += count - reused;
  }

  void setPlace(int index, int table, int row) {
    setPlace(index, table, row, false);
  }

  private void setPlace(int index, int table, int row, boolean isKnownToFit) {
    if (isKnownToFit || SlotKeys.fits(table, row)) {
      keys[index] = SlotKeys.at(keys[index], table, row);
    } else {
      reserveFar();
      keys[index] = SlotKeys.farAt(keys[index], far, index, table, row);
    }
  }

  /** Notes where the entities in some rows of a table are. */
  void place(int[] slotOfRow, int first, int count, int table) {
    boolean allFit = SlotKeys.fits(table, first + count);
    for (int row = first; row < first + count; row++) {
      setPlace(slotOfRow[row], table, row, allFit);
    }
  }

  /**
   * Gives each slot's row in turn to the table's last entity, which may be a later one of them, and
   * writes the rows.
   */
  void displace(int[] slots, int count, int table, int[] slotOfRow, int size, int[] rows) {
    boolean allFit = SlotKeys.fits(table, size);
    for (int i = 0; i < count; i++) {
      int row = allFit ? SlotKeys.nearRow(keys[slots[i]]) : rowOfSlot(slots[i]);
      int moved = slotOfRow[size - 1 - i];
      slotOfRow[row] = moved;
      setPlace(moved, table, row, allFit);
      rows[i] = row;
    }
  }

  /** Sets where a live entity will be after the queue. */
  void setPendingTable(int index, int table) {
    pendingTables[index] = table;
  }

  /** Ends the life of an entity, whose slot the queue will free. */
  void doom(int index) {
    setPendingTable(index, NONE);
    aliveCount--;
  }

  /** Makes the slot's handle stale, and the slot free. */
  void free(int index) {
    int generation = generationOf(index);
    if (generation != Integer.MAX_VALUE) {
      keys[index] = key(generation + 1, NONE);
      pendingTables[index] = firstFree;
      firstFree = index;
    } else {
      claimRetired(index);
    }
  }

  void free(int[] indexes, int count) {
    for (int i = 0; i < count; i++) {
      free(indexes[i]);
    }
  }

  /** Starts again with this many slots, each <i>unclaimed</i> until one of the calls below. */
  void reset(int count) {
    takeOver(new TableIndex());
    grow(count);
    slotCount = count;
  }

  /** Returns whether the slot exists and is unclaimed. */
  boolean isUnclaimed(int index) {
    return index >= 0 && index < slotCount && generationOf(index) == 0;
  }

  void claimAlive(int index, int generation, int table, int row) {
    claim(index, generation, table);
    setPlace(index, table, row);
    aliveCount++;
  }

  /** Claims a slot as free, so that this handle is the next one issued. */
  void claimFree(int index, int generation) {
    claim(index, generation, firstFree);
    firstFree = index;
  }

  void claimRetired(int index) {
    hasRetired = true;
    claim(index, Integer.MAX_VALUE, RETIRED);
  }

  /** Takes the slots of an index that is not used again. */
  void takeOver(TableIndex other) {
    replaceArrays(other.keys, other.far, other.pendingTables);
    copyCounts(other);
  }

  /** Returns whether it has the array for far places. */
  boolean hasFar() {
    return far.length > 0;
  }

  /** Makes sure that placing the slots that it has room for in such a table cannot fail. */
  void reservePlaces(int table, int rows) {
    if (!SlotKeys.fits(table, rows - 1)) {
      reserveFar();
    }
  }

  void reserveFor(TableIndex other) {
    reserveSlots(other.slotCount);
    if (other.hasFar()) {
      reserveFar();
    }
  }

  void copyFrom(TableIndex other) {
    if (keys.length < other.slotCount) {
      grow(other.keys.length);
    }
    System.arraycopy(other.keys, 0, keys, 0, other.slotCount);
    if (other.hasFar()) {
      reserveFar();
      System.arraycopy(other.far, 0, far, 0, other.slotCount);
    }
    System.arraycopy(other.pendingTables, 0, pendingTables, 0, other.slotCount);
    Arrays.fill(keys, other.slotCount, Math.max(slotCount, other.slotCount), UNUSED);
    copyCounts(other);
  }

  boolean hasRetired() {
    return hasRetired;
  }

  /** Returns whether a handle that was once free still is. */
  boolean willIssue(long entity) {
    int index = Handles.index(entity);
    return keys[index] == SlotKeys.at(entity, NONE, 0) && !isRetired(index);
  }

  SettledList settled() {
    return settled;
  }

  void setSettled(SettledList list) {
    settled = list;
  }

  /** Keeps just the first of these settled handles. The caller claims every other slot. */
  @SuppressWarnings("ReferenceEquality") // what it shares is already in place
  void rewindTo(SettledList list, int count, int slots) {
    int kept = list == settled ? Math.min(count, list.countLeftIn(this)) : 0;
    firstFree = kept == 0 ? NONE : Handles.index(list.handle(kept - 1));
    for (int place = kept; place < count; place++) {
      claimFree(Handles.index(list.handle(place)), Handles.generation(list.handle(place)));
    }
    Arrays.fill(keys, slots, Math.max(slotCount, slots), UNUSED);
    slotCount = slots;
    aliveCount = 0;
    hasRetired = false;
    settled = list;
  }

  void reserveSlots(int slots) {
    if (keys.length < slots) {
      grow(Capacity.grown(keys.length, slots, Handles.MAX_SLOTS));
    }
  }

  /** A slot that has been used stays, since it knows which handle comes next. */
  void trim() {
    boolean usesFar = Arrays.stream(keys).anyMatch(SlotKeys::isFar);
    replaceArrays(
        Arrays.copyOf(keys, slotCount),
        Arrays.copyOf(far, usesFar ? slotCount : 0),
        Arrays.copyOf(pendingTables, slotCount));
    settled = SettledList.EMPTY;
  }

  long bytes() {
    return bytes(keys.length) + settled.bytes();
  }

  long bytes(int slots) {
    return (long) slots * (SLOT_BYTES + (hasFar() ? Long.BYTES : 0));
  }

  private void copyCounts(TableIndex other) {
    slotCount = other.slotCount;
    firstFree = other.firstFree;
    aliveCount = other.aliveCount;
    hasRetired = other.hasRetired;
    settled = other.settled;
  }

  private void reserveFar() {
    if (!hasFar()) {
      replaceArrays(keys, new long[keys.length], pendingTables);
    }
  }

  private void claim(int index, int generation, int pending) {
    keys[index] = key(generation, NONE);
    pendingTables[index] = pending;
  }

  private void grow(int capacity) {
    long[] longer = Arrays.copyOf(keys, capacity);
    Arrays.fill(longer, keys.length, capacity, UNUSED);
    replaceArrays(
        longer,
        Arrays.copyOf(far, hasFar() ? capacity : 0),
        Arrays.copyOf(pendingTables, capacity));
  }

  /** All at once, so that running out of memory leaves them as they were. */
  private void replaceArrays(long[] newKeys, long[] newFar, int[] newPendingTables) {
    keys = newKeys;
    far = newFar;
    pendingTables = newPendingTables;
    onNewArrays.run();
  }

  private int generationOf(int index) {
    return Handles.generation(keys[index]);
  }

  private static long key(int generation, int table) {
    return SlotKeys.at(Handles.bits(0, generation), table, 0);
  }
}
