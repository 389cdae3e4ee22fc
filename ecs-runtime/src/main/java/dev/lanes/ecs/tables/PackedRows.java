package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.PagedInts;
import dev.lanes.ecs.lanes.LaneSet;
import java.util.Arrays;

/**
 * The values of a sparse component, side by side in an order that nothing can see.
 *
 * @param <P> the generated pool
 */
final class PackedRows<P> {
  /** In place of the slot of a row that is being closed. */
  private static final int HOLE = -1;

  private final LaneSet<P> lanes;

  /** Each slot's row, plus 1. */
  private final PagedInts rowOfSlot = new PagedInts();

  private int[] slotOfRow = {};
  private int size;

  /** Takes lanes that it will resize. */
  PackedRows(LaneSet<P> lanes) {
    this.lanes = lanes;
    resize(0);
  }

  LaneSet<P> lanes() {
    return lanes;
  }

  int size() {
    return size;
  }

  /** Returns -1 for a slot that has no row. */
  int row(int slot) {
    return rowOfSlot.get(slot) - 1;
  }

  int slot(int row) {
    return slotOfRow[row];
  }

  /** Gives a slot a row, which the caller fills. */
  int add(int slot) {
    reserve(size + 1);
    link(slot, size);
    return size++;
  }

  void remove(int slot) {
    int row = row(slot);
    unlink(slot);
    if (row != --size) {
      move(size, row);
      lanes.copyRow(lanes, size, row);
    }
    lanes.release(size, size + 1);
  }

  /**
   * Takes their rows from those slots that have one, adds the rows to a list of holes, and returns
   * its new length. Every hole must then be occupied or closed.
   */
  int vacate(int[] slots, int count, int[] holes, int holeCount) {
    int length = holeCount;
    for (int i = 0; i < count; i++) {
      int row = row(slots[i]);
      if (row >= 0) {
        unlink(slots[i]);
        holes[length++] = row;
      }
    }
    return length;
  }

  /** Writes each slot's row, which the caller fills, and returns how many holes are left. */
  int occupy(int[] slots, int count, int[] holes, int holeCount, int[] rows) {
    reserve(size + count - holeCount);
    int left = holeCount;
    for (int i = 0; i < count; i++) {
      int row = row(slots[i]);
      if (row < 0) {
        row = left > 0 ? holes[--left] : size++;
        link(slots[i], row);
      }
      rows[i] = row;
    }
    return left;
  }

  /** Moves the last rows into the holes, through two scratch arrays. */
  void close(int[] holes, int count, int[] fromRows, int[] toRows) {
    int end = size;
    size -= count;
    for (int i = 0; i < count; i++) {
      slotOfRow[holes[i]] = HOLE;
    }
    int moved = 0;
    for (int i = 0, from = size; i < count; i++) {
      if (holes[i] < size) {
        while (slotOfRow[from] == HOLE) {
          from++;
        }
        move(from, holes[i]);
        fromRows[moved] = from++;
        toRows[moved++] = holes[i];
      }
    }
    lanes.copyRows(lanes, fromRows, toRows, moved);
    lanes.release(size, end);
  }

  void reserve(int rows) {
    if (rows > slotOfRow.length) {
      resize(Capacity.grown(slotOfRow.length, rows, lanes.maxRows()));
    }
  }

  /** Takes another's rows, but not which of them have changed. */
  void copyFrom(PackedRows<?> other) {
    reserve(other.size);
    lanes.release(Math.min(size, other.size), size);
    size = other.size;
    lanes.copyRange(other.lanes, 0, 0, size);
    System.arraycopy(other.slotOfRow, 0, slotOfRow, 0, size);
    rowOfSlot.copyFrom(other.rowOfSlot);
  }

  int capacity() {
    return slotOfRow.length;
  }

  void trim() {
    resize(size);
  }

  long bytes(int rows) {
    return rows * (lanes.rowBytes() + Integer.BYTES) + rowOfSlot.bytes();
  }

  private void link(int slot, int row) {
    rowOfSlot.hold(slot);
    rowOfSlot.set(slot, row + 1);
    slotOfRow[row] = slot;
  }

  private void unlink(int slot) {
    rowOfSlot.set(slot, 0);
    rowOfSlot.release(slot);
  }

  private void move(int from, int to) {
    slotOfRow[to] = slotOfRow[from];
    rowOfSlot.set(slotOfRow[to], to + 1);
  }

  private void resize(int capacity) {
    int[] slots = Arrays.copyOf(slotOfRow, capacity);
    lanes.resize(capacity, size);
    slotOfRow = slots;
  }
}
