package dev.lanes.ecs.storage;

import java.util.Arrays;

/**
 * The calls that wait for {@code update()}. An entry is a slot and a code: the table that the slot
 * goes to, or {@link EntityIndex#NONE} for a despawn. A lower code is of a relation, and the next
 * entry then holds the target. The lowest is of rows from a spawner, with their number in place of
 * a slot.
 */
final class CommandQueue {
  static final int EDGE_ENTRIES = 2;
  static final int SPAWNS = Integer.MIN_VALUE;

  private static final int FIRST_EDGE_CODE = -2;
  private static final int NOT_OPEN = -1;

  private final EntityIndex index;
  private final Tables tables;
  private final Mover mover;
  private long[] entries = new long[0];

  /** For each entry of spawns, in order, its rows and its table. */
  private SpawnRows[] spawnRows = {};

  private int[] spawnTables = {};
  private int spawnsQueued;
  private int spawnsApplied;

  /** The size at which the last entry is one of spawns that more may join. */
  private int openEnd = NOT_OPEN;

  private int size;

  /** How many entities spawners have queued since it was last empty. */
  private long spawned;

  CommandQueue(EntityIndex index, Tables tables) {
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

  static int relation(int code) {
    return (FIRST_EDGE_CODE - code) / 2;
  }

  static boolean isRelate(int code) {
    return code % 2 == 0;
  }

  int size() {
    return size;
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
    push(EntityIndex.NONE, slot);
    index.doom(slot);
  }

  void edge(boolean isRelate, int relation, int source, long target) {
    reserve(EDGE_ENTRIES);
    push(FIRST_EDGE_CODE - 2 * relation - (isRelate ? 0 : 1), source);
    entries[size++] = target;
  }

  /** Applies the moves from this entry on that are alike, and returns how many. */
  int applyRun(int position) {
    return mover.applyRun(entries, position, size);
  }

  void apply(int slot, int target) {
    mover.applyOne(slot, target);
  }

  boolean hasRoom() {
    return size < entries.length && spawnsQueued < spawnRows.length;
  }

  private void push(int code, int slot) {
    entries[size++] = (long) code << 32 | slot;
  }


  /** Queues a spawner's latest rows, whose slots have been issued. There must be room. */
  @SuppressWarnings("ReferenceEquality")
  void spawn(SpawnRows rows, int count, Table target) {
    if (size == openEnd && spawnRows[spawnsQueued - 1] == rows) {
      entries[size - 1] += count;
    } else {
      spawnRows[spawnsQueued] = rows;
      spawnTables[spawnsQueued++] = target.id();
      push(SPAWNS, count);
      openEnd = size;
    }
    target.expectArrivals(count);
    spawned += count;
  }

  /** Applies a queue that has no edges, and that nothing observes. */
  void run() {
    for (int next = 0; next < size; ) {
      if (code(entries[next]) == SPAWNS) {
        applySpawns(slot(entries[next++]));
      } else {
        next += applyRun(next);
      }
    }
    clear();
  }

  /** Applies the oldest entry of spawns, and returns the table that they went to. */
  Table applySpawns(int count) {
    // An observer's spawn must not join an entry that has been applied.
    openEnd = NOT_OPEN;
    Table table = tables.get(spawnTables[spawnsApplied]);
    table.append(spawnRows[spawnsApplied++], count);
    return table;
  }

  void clear() {
    for (int i = spawnsApplied; i < spawnsQueued; i++) {
      spawnRows[i].clear();
    }
    if (size > Staging.KEPT_ROWS * 2) {
      entries = new long[0];
      spawnRows = new SpawnRows[0];
      spawnTables = new int[0];
    }
    size = 0;
    spawned = 0;
    spawnsQueued = 0;
    spawnsApplied = 0;
    openEnd = NOT_OPEN;
  }

  void reserve(int more) {
    if (more > entries.length - size) {
      entries = Arrays.copyOf(entries, Capacity.grown(entries.length, (long) size + more, Integer.MAX_VALUE));
    }
  }

  /** Makes room for one entry of spawns. */
  void reserveSpawns() {
    reserve(1);
    if (spawnsQueued == spawnRows.length) {
      spawnTables = Arrays.copyOf(spawnTables, Capacity.grown(spawnsQueued, 0, Integer.MAX_VALUE));
      spawnRows = Arrays.copyOf(spawnRows, spawnTables.length);
    }
  }

}
