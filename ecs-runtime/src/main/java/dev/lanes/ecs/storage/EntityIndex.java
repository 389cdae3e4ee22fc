package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Issues handles, and maps each to its table and row.
 *
 * <p>A slot is four adjacent ints, so a lookup touches one cache line. A free slot holds the
 * generation that it will issue next, and in place of a row the next free slot; the last one freed
 * is reused first. A slot whose generations have run out is retired: it is on no list, and is never
 * issued again.
 */
public final class EntityIndex extends Roster {

  /** The most slots that one array can hold. */
  public static final int MAX_SLOTS = (Integer.MAX_VALUE - 8) / 4;

  /** The table of an entity whose spawn is queued. Unlike {@link #NONE}, it is not a free slot. */
  private static final int UNBORN = -2;

  /** In place of the row of a retired slot. */
  private static final int RETIRED = -2;

  private static final int GENERATION = 0;
  private static final int TABLE = 1;
  private static final int ROW = 2;
  private static final int PENDING_TABLE = 3;
  private static final int SLOT_INTS = 4;
  private static final long NOWHERE = -1;

  private int[] slots = new int[0];
  private int slotCount;
  private int firstFree = NONE;
  private int aliveCount;

  /** Returns the table of a place, which is negative for an entity that is in none. */
  public static int table(long place) {
    return (int) (place >> 32);
  }

  public static int row(long place) {
    return (int) place;
  }

  /** Returns the entity's table and row as of the last update. */
  public long place(long entity) {
    int at = slotOf(entity);
    return at == NONE ? NOWHERE : placeAt(at);
  }

  @Override
  public boolean isAlive(long entity) {
    return pendingTable(entity) != NONE;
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
    return Handles.bits(index, slots[index * SLOT_INTS + GENERATION]);
  }

  @Override
  public int firstFree() {
    return firstFree;
  }

  @Override
  public int nextFree(int index) {
    return slots[index * SLOT_INTS + ROW];
  }

  @Override
  public boolean isRetired(int index) {
    return slots[index * SLOT_INTS + ROW] == RETIRED;
  }

  @Override
  public boolean wasIssued(long entity) {
    int index = Handles.index(entity);
    int generation = Handles.generation(entity);
    if (index < 0 || index >= slotCount || generation < 1) {
      return false;
    }
    int at = index * SLOT_INTS;
    boolean isFree = slots[at + TABLE] == NONE && !isRetired(index);
    return generation <= slots[at + GENERATION] - (isFree ? 1 : 0);
  }

  @Override
  public long[] upcoming(int count) {
    long[] handles = new long[count];
    int free = firstFree;
    int fresh = slotCount;
    for (int i = 0; i < count; i++) {
      if (free == NONE) {
        handles[i] = Handles.bits(fresh++, 1);
      } else {
        handles[i] = handle(free);
        free = nextFree(free);
      }
    }
    return handles;
  }

  /** Returns the table that the entity will be in after the queue, or {@link #NONE} if dead. */
  int pendingTable(long entity) {
    int at = slotOf(entity);
    return at == NONE ? NONE : slots[at + PENDING_TABLE];
  }

  @Override
  public boolean isCurrent(long entity) {
    int at = slotOf(entity);
    return at != NONE && slots[at + TABLE] != NONE;
  }

  boolean hasRoom() {
    return firstFree != NONE || slotCount * SLOT_INTS < slots.length;
  }

  /** Makes sure that this many calls of {@link #issue} cannot fail. */
  public void reserve(int count) {
    if (count <= slots.length / SLOT_INTS - slotCount) {
      return;
    }
    int fresh = count;
    for (int free = firstFree; free != NONE && fresh > 0; free = nextFree(free)) {
      fresh--;
    }
    int capacity = slots.length / SLOT_INTS;
    if (fresh > capacity - slotCount) {
      if (fresh > MAX_SLOTS - slotCount) {
        throw new EcsException(
            "This world has used all " + MAX_SLOTS + " entity slots. Despawn some and update().");
      }
      slots =
          Arrays.copyOf(slots, Capacity.grown(capacity, slotCount + fresh, MAX_SLOTS) * SLOT_INTS);
    }
  }

  /** Issues a handle for an entity that the queue will put in a table. */
  long issue(int pendingTable) {
    int index = firstFree;
    if (index == NONE) {
      index = slotCount++;
      slots[index * SLOT_INTS + GENERATION] = 1;
    } else {
      firstFree = slots[index * SLOT_INTS + ROW];
    }
    slots[index * SLOT_INTS + TABLE] = UNBORN;
    slots[index * SLOT_INTS + PENDING_TABLE] = pendingTable;
    aliveCount++;
    return handle(index);
  }

  void setPlace(int index, int table, int row) {
    slots[index * SLOT_INTS + TABLE] = table;
    slots[index * SLOT_INTS + ROW] = row;
  }

  /** Makes the slot's handle stale, and the slot free. */
  void free(int index) {
    int at = index * SLOT_INTS;
    slots[at + TABLE] = NONE;
    if (slots[at + GENERATION] != Integer.MAX_VALUE) {
      slots[at + GENERATION]++;
      slots[at + ROW] = firstFree;
      firstFree = index;
    } else {
      slots[at + ROW] = RETIRED;
    }
  }

  /** Starts again with this many slots, each <i>unclaimed</i> until one of the calls below. */
  void reset(int count) {
    slots = new int[count * SLOT_INTS];
    slotCount = count;
    firstFree = NONE;
    aliveCount = 0;
  }

  /** Returns whether the slot exists and is unclaimed. */
  boolean isUnclaimed(int index) {
    return index >= 0 && index < slotCount && slots[index * SLOT_INTS + GENERATION] == 0;
  }

  void claimAlive(int index, int generation, int table, int row) {
    claim(index, generation, table, row);
    aliveCount++;
  }

  /** Claims a slot as free, so that this handle is the next one issued. */
  void claimFree(int index, int generation) {
    claim(index, generation, NONE, firstFree);
    firstFree = index;
  }

  void claimRetired(int index) {
    claim(index, Integer.MAX_VALUE, NONE, RETIRED);
  }

  private void claim(int index, int generation, int table, int row) {
    int at = index * SLOT_INTS;
    slots[at + GENERATION] = generation;
    slots[at + TABLE] = table;
    slots[at + ROW] = row;
    slots[at + PENDING_TABLE] = table;
  }

  /** Takes the slots of an index that is not used again. */
  void takeOver(EntityIndex other) {
    slots = other.slots;
    slotCount = other.slotCount;
    firstFree = other.firstFree;
    aliveCount = other.aliveCount;
  }

  /** Returns where the handle's slot starts, or {@link #NONE} if its generation is another. */
  private int slotOf(long entity) {
    int index = Handles.index(entity);
    if (index < 0 || index >= slotCount) {
      return NONE;
    }
    int at = index * SLOT_INTS;
    return slots[at + GENERATION] == Handles.generation(entity) ? at : NONE;
  }

  private long placeAt(int at) {
    return (long) slots[at + TABLE] << 32 | Integer.toUnsignedLong(slots[at + ROW]);
  }

  @Override
  public boolean isPlaced(long entity) {
    return table(place(entity)) >= 0;
  }

  void copyFrom(EntityIndex other) {
    if (slots.length < other.slotCount * SLOT_INTS) {
      slots = new int[other.slots.length];
    }
    System.arraycopy(other.slots, 0, slots, 0, other.slotCount * SLOT_INTS);
    slotCount = other.slotCount;
    firstFree = other.firstFree;
    aliveCount = other.aliveCount;
  }

  long byteSize() {
    return (long) slotCount * SLOT_INTS * Integer.BYTES;
  }

  /** Returns the table that holds a slot's entity, which is negative if there is none. */
  int tableOfSlot(int index) {
    return slots[index * SLOT_INTS + TABLE];
  }

  int rowOfSlot(int index) {
    return slots[index * SLOT_INTS + ROW];
  }

  void setRow(int index, int row) {
    slots[index * SLOT_INTS + ROW] = row;
  }

  /** Sets where a live entity will be after the queue. */
  void setPendingTable(int index, int table) {
    slots[index * SLOT_INTS + PENDING_TABLE] = table;
  }

  /** Ends the life of an entity, whose slot the queue will free. */
  void doom(int index) {
    setPendingTable(index, NONE);
    aliveCount--;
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
    for (int i = reused; i < count; i++) {
      int at = (first + i) * SLOT_INTS;
      slots[at + GENERATION] = 1;
      slots[at + TABLE] = UNBORN;
      slots[at + PENDING_TABLE] = pendingTable;
      indexes[i] = first + i;
      if (handles != null) {
        handles[i] = Handles.bits(first + i, 1);
      }
    }
    slotCount += count - reused;
    aliveCount += count - reused;
  }

  void free(int[] indexes, int count) {
    for (int i = 0; i < count; i++) {
      free(indexes[i]);
    }
  }

  /** Notes where the entities in some rows of a table are. */
  void place(int[] slotOfRow, int first, int count, int table) {
    for (int row = first; row < first + count; row++) {
      setPlace(slotOfRow[row], table, row);
    }
  }

  /** Returns whether a slot has the generation of this handle, be it alive or free. */
  boolean holds(long entity) {
    int index = Handles.index(entity);
    return index >= 0
        && index < slotCount
        && slots[index * SLOT_INTS + GENERATION] == Handles.generation(entity);
  }
}
