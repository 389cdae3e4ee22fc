package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.storage.SpawnRows;
import dev.lanes.ecs.storage.Staging;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The calls that wait for {@code update()}. An entry is a slot and a code: the table that the slot
 * goes to, or {@link TableIndex#NONE} for a despawn. A lower code gives or takes a part's row: that
 * of a sparse component, or an edge, and the next entry then holds its target. The lowest is of
 * rows from a spawner, with their count in place of a slot, and the next entry then says which rows
 * and which table.
 */
public final class TableQueue {
  static final int EDGE_ENTRIES = 2;
  static final int SPAWN_ENTRIES = 2;
  static final int SPAWNS = Integer.MIN_VALUE;

  private static final int FIRST_PART_CODE = -2;

  private final TableIndex index;
  private final Tables tables;
  private final Mover mover;
  private long[] entries = new long[0];

  private int size;

  /** The rows that spawners have, by the number that an entry names them by. */
  private final List<SpawnRows> spawnRows = new ArrayList<>();

  private final SpawnedRows spawnedRows = new SpawnedRows(this, spawnRows);

  /** The size at which more spawns may join the last entry, if they are of the same rows. */
  private int openEnd = -1;

  /** How many entities spawners have queued since it was last empty. */
  private long spawned;

  TableQueue(TableIndex index, Tables tables) {
    this.index = index;
    this.tables = tables;
    mover = new Mover(index, tables);
  }

  static int slot(long entry) {
    return (int) entry;
  }

  static int code(long entry) {
    return (int) (entry >> 32);
  }

  /** Returns twice a part's id, plus 1 for a loss. */
  static int change(int part, boolean isGain) {
    return 2 * part + (isGain ? 0 : 1);
  }

  /** Returns a code's change, which is out of range if it is no part's. */
  static int change(int code) {
    return FIRST_PART_CODE - code;
  }

  static int part(int code) {
    return change(code) >> 1;
  }

  static boolean isGain(int code) {
    return (change(code) & 1) == 0;
  }

  int size() {
    return size;
  }

  SpawnedRows spawnedRows() {
    return spawnedRows;
  }

  /** Returns its size, and each entity of a spawner. */
  long calls() {
    return size + spawned;
  }

  long entry(int position) {
    return entries[position];
  }

  /** Queues a move to a table. Values of the components that it gains must have been staged. */
  void move(int slot, Table target) {
    reserve(1);
    index.setPendingTable(slot, target.id());
    arrive(slot, target);
  }

  /** As {@link #move}, where there is known to be room and the index expects it. */
  void arrive(int slot, Table target) {
    push(target.id(), slot);
    target.expectArrivals(1);
  }

  void despawn(int slot) {
    reserve(1);
    push(TableIndex.NONE, slot);
    index.doom(slot);
  }

  void edge(boolean isRelate, int relation, int source, long target) {
    reserve(EDGE_ENTRIES);
    push(FIRST_PART_CODE - change(relation, isRelate), source);
    entries[size++] = target;
  }

  /** Queues adding a sparse component, whose value has been staged, or removing it. */
  void toggle(boolean isAdd, SparsePart<?, ?> part, int slot) {
    reserve(1);
    part.flip(slot);
    push(FIRST_PART_CODE - change(part.id(), isAdd), slot);
  }

  /** Applies the moves from this entry on that are alike, and returns how many. */
  int applyRun(int position) {
    return mover.applyRun(entries, position, size);
  }

  void apply(int slot, int target) {
    mover.applyOne(slot, target);
  }

  private void push(int code, int slot) {
    entries[size++] = (long) code << 32 | slot;
  }

  void reserve(int more) {
    if (more > entries.length - size) {
      entries =
          Arrays.copyOf(
              entries, Capacity.grown(entries.length, (long) size + more, Integer.MAX_VALUE));
    }
  }

  /**
   * Returns the number by which to queue some rows. Storing the object instead would make a spawner
   * too large to inline.
   */
  public int register(SpawnRows rows) {
    spawnRows.add(rows);
    return spawnRows.size() - 1;
  }

  /** Queues a spawner's latest rows, whose slots have been issued. There must be room. */
  void spawn(int rows, int count, Table target) {
    long source = (long) target.id() << 32 | rows;
    if (size != openEnd || entries[size - 1] != source) {
      push(SPAWNS, 0);
      entries[size++] = source;
      openEnd = size;
    }
    entries[size - SPAWN_ENTRIES] += count;
    target.expectArrivals(count);
    spawned += count;
  }

  boolean hasRoomForSpawns() {
    return SPAWN_ENTRIES <= entries.length - size;
  }

  /** Applies an entry of spawns, and returns the table that they went to. */
  Table applySpawns(int position) {
    // An observer's spawn must not join an entry that has been applied.
    openEnd = -1;
    long source = entries[position + 1];
    Table table = tables.get(code(source));
    table.append(spawnRows.get(slot(source)), slot(entries[position]));
    return table;
  }

  /** Lets go of its arrays and its spawners', with nothing queued. */
  void trim() {
    entries = new long[0];
    spawnRows.forEach(SpawnRows::dropArrays);
    spawnedRows.trim();
  }

  long bytes() {
    return (long) Long.BYTES * entries.length
        + spawnedRows.bytes()
        + spawnRows.stream().mapToLong(SpawnRows::bytes).sum();
  }

  /** Forgets entries that have not been applied. */
  void discard() {
    for (int id = 0; id < tables.count(); id++) {
      tables.get(id).expectNone();
    }
    for (int i = 0; i < spawnRows.size(); i++) {
      if (spawnRows.get(i).count() > 0) {
        spawnRows.get(i).clear();
      }
    }
    clear();
  }

  void clear() {
    if (size > Staging.KEPT_ROWS * 2) {
      entries = new long[0];
    }
    size = 0;
    spawned = 0;
    openEnd = -1;
    spawnedRows.forgetQueue();
  }
}
