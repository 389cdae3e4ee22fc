package dev.lanes.ecs.storage;

import java.util.Arrays;

/**
 * The calls that wait for {@code update()}. An entry is a slot and a code: the table that the slot
 * goes to, or {@link EntityIndex#NONE} for a despawn. A lower code is of a relation, and the next
 * entry then holds the target.
 */
final class CommandQueue {
  static final int EDGE_ENTRIES = 2;

  private static final int FIRST_EDGE_CODE = -2;

  private final EntityIndex index;
  private final Tables tables;
  private long[] moves = new long[0];
  private int size;

  CommandQueue(EntityIndex index, Tables tables) {
    this.index = index;
    this.tables = tables;
  }

  int size() {
    return size;
  }

  /** Queues a move to a table. Values of the components that it gains must have been staged. */
  void move(int slot, Table target) {
    reserve(1);
    moveReserved(slot, target);
  }

  /** As {@link #move}, where there is known to be room. */
  void moveReserved(int slot, Table target) {
    push(slot, target.id());
    target.expectArrival();
  }

  void despawn(int slot) {
    reserve(1);
    push(slot, EntityIndex.NONE);
  }

  void edge(boolean isRelate, int relation, int source, long target) {
    reserve(EDGE_ENTRIES);
    moves[size++] = (long) (FIRST_EDGE_CODE - 2 * relation - (isRelate ? 0 : 1)) << 32 | source;
    moves[size++] = target;
  }

  int slot(int entry) {
    return (int) moves[entry];
  }

  int code(int entry) {
    return (int) (moves[entry] >> 32);
  }

  long target(int entry) {
    return moves[entry + 1];
  }

  static int relation(int code) {
    return (FIRST_EDGE_CODE - code) / 2;
  }

  static boolean isRelate(int code) {
    return code % 2 == 0;
  }

  /** Applies a queue that has no edges, and that nothing observes. */
  void run() {
    for (int i = 0; i < size; i++) {
      apply(slot(i), code(i));
    }
    clear();
  }

  void clear() {
    if (size > Staging.KEPT_ROWS * 2) {
      moves = new long[0];
    }
    size = 0;
  }

  void reserve(int more) {
    if (more > moves.length - size) {
      moves =
          Arrays.copyOf(moves, Capacity.grown(moves.length, (long) size + more, Integer.MAX_VALUE));
    }
  }

  boolean hasRoom() {
    return size < moves.length;
  }

  private void push(int slot, int table) {
    moves[size++] = (long) table << 32 | slot;
    index.setPendingTable(slot, table);
  }

  void apply(int slot, int target) {
    long place = index.placeOfSlot(slot);
    int source = EntityIndex.table(place);
    Table from = source < 0 ? null : tables.get(source);
    int fromRow = EntityIndex.row(place);
    if (target == EntityIndex.NONE) {
      index.free(slot);
    } else {
      index.setPlace(slot, target, tables.get(target).append(slot, from, fromRow));
    }
    if (from != null) {
      from.removeRow(fromRow);
    }
  }
}
