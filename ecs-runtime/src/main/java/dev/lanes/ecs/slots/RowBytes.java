package dev.lanes.ecs.slots;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.spi.RowLayout;
import dev.lanes.ecs.spi.Rows;
import dev.lanes.ecs.spi.Values;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Moves one component's rows between lanes and a fixed world's bytes. */
public final class RowBytes {
  private final List<Column> columns;
  private final RowLayout layout;
  private final int start;
  private final int[] entityColumns;

  RowBytes(List<Column> columns, RowLayout layout, int start) {
    this.columns = columns;
    this.layout = layout;
    this.start = start;
    entityColumns = Column.entityPositions(columns);
  }

  static int elementBytes(Column column) {
    return column.dtype() == DType.ENTITY ? Integer.BYTES : column.kind().bytes();
  }

  int stride() {
    return layout.stride();
  }

  int rowAt(int slot) {
    return start + slot * layout.stride();
  }

  int columnOffset(int column) {
    return layout.offset(column);
  }

  /** Copies a slot's row to lanes, mapping each reference. */
  public void read(
      Memory memory, int slot, LaneSet<?> lanes, int row, LongUnaryOperator references) {
    for (int c = 0; c < columns.size(); c++) {
      Column column = columns.get(c);
      int bytes = elementBytes(column);
      for (int element = 0; element < column.width(); element++) {
        long bits = memory.get(rowAt(slot) + layout.offset(c) + element * bytes, bytes);
        if (column.dtype() == DType.ENTITY) {
          bits = references.applyAsLong(References.unpack((int) bits));
        }
        lanes.setBits(c, element, row, bits);
      }
    }
  }

  /** Copies a row of lanes to a slot, mapping each reference to one that fits. */
  public void write(
      LaneSet<?> lanes, int row, Memory memory, int slot, LongUnaryOperator references) {
    for (int c = 0; c < columns.size(); c++) {
      Column column = columns.get(c);
      int bytes = elementBytes(column);
      for (int element = 0; element < column.width(); element++) {
        long bits = lanes.bits(c, element, row);
        if (column.dtype() == DType.ENTITY) {
          bits = References.pack(references.applyAsLong(bits));
        }
        memory.put(rowAt(slot) + layout.offset(c) + element * bytes, bytes, bits);
      }
    }
  }

  void checkReferences(LaneSet<?> lanes, int row, Rows owner, int slot) {
    for (int c : entityColumns) {
      Column column = columns.get(c);
      for (int element = 0; element < column.width(); element++) {
        Values.entity(lanes.bits(c, element, row), owner, slot, column.field().path());
      }
    }
  }
}
