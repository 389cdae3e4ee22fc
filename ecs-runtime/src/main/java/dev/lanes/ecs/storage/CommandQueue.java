package dev.lanes.ecs.storage;

import java.util.Arrays;

/** The moves that wait for {@code update()}: each a slot and the table that it goes to, if any. */
final class CommandQueue {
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
    push(slot, target.id());
    target.expectArrival();
  }

  void despawn(int slot) {
    push(slot, EntityIndex.NONE);
  }

  void run() {
    for (int i = 0; i < size; i++) {
      apply((int) moves[i], (int) (moves[i] >> 32));
    }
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

  private void push(int slot, int table) {
    reserve(1);
    moves[size++] = (long) table << 32 | slot;
    index.setPendingTable(slot, table);
  }

  private void apply(int slot, int target) {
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
