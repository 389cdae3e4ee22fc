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
  private final LaneSet<P> lanes;

  /** Each slot's row, plus 1. */
  private final PagedInts rowOfSlot = new PagedInts(1);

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
    return rowOfSlot.get(slot, 0) - 1;
  }

  int slot(int row) {
    return slotOfRow[row];
  }

  /** Gives a slot a row, which the caller fills. */
  int add(int slot) {
    reserve(size + 1);
    rowOfSlot.hold(slot);
    rowOfSlot.set(slot, 0, size + 1);
    slotOfRow[size] = slot;
    return size++;
  }

  void remove(int slot) {
    int row = unlink(slot);
    if (row != size) {
      lanes.copyRow(lanes, size, row);
    }
    lanes.release(size, size + 1);
  }

  /** Gives a slot's row to the last, and returns it. The caller moves the values there. */
  int unlink(int slot) {
    int row = row(slot);
    int moved = slotOfRow[--size];
    slotOfRow[row] = moved;
    rowOfSlot.set(moved, 0, row + 1);
    rowOfSlot.set(slot, 0, 0);
    rowOfSlot.release(slot);
    return row;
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

  private void resize(int capacity) {
    int[] slots = Arrays.copyOf(slotOfRow, capacity);
    lanes.resize(capacity, size);
    slotOfRow = slots;
  }
}
