package dev.lanes.ecs.spi;

import dev.lanes.ecs.lanes.Cells;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.value.ElementIo;
import java.io.IOException;

/**
 * Moves and saves the elements of a list with a maximum length. Its row has a column for its size,
 * and then one for each column of an element. Elements beyond the size are zero, so that equal
 * lists have equal bytes. For generated code.
 *
 * @param <P> the pool of one element
 */
public final class BoundedList<P> {
  private final ComponentBinding<?, P> element;
  private final LaneSet<P> defaults;
  private final String path;
  private final int sizeColumn;
  private final int maxLength;

  /** How many values one element has in each of its columns. */
  private final int[] widths;

  /** Describes the list of the field with this path. */
  public BoundedList(ComponentBinding<?, P> element, String path, int sizeColumn, int maxLength) {
    this.element = element;
    this.path = path;
    this.sizeColumn = sizeColumn;
    this.maxLength = maxLength;
    defaults = LaneSet.defaults(element);
    widths = defaults.columns().stream().mapToInt(Column::width).toArray();
  }

  /** Refuses a length that it cannot have. */
  public void checkLength(Rows rows, int row, int length) {
    if (length > maxLength) {
      throw Values.refusal(rows, row, path, tooLong());
    }
  }

  /** Moves the elements from a position on one place later, or refuses if it is full. */
  public void open(Rows rows, int row, int at, int size) {
    checkLength(rows, row, size + 1);
    move((Cells) rows, row, at, at + 1, size - at);
  }

  /** Moves the elements after a position one place earlier. */
  public void close(Rows rows, int row, int at, int size) {
    move((Cells) rows, row, at + 1, at, size - at - 1);
    clear((Cells) rows, row, size - 1, size);
  }

  /** Makes the elements from a position on zero. */
  public void clearFrom(Rows rows, int row, int at) {
    clear((Cells) rows, row, at, maxLength);
  }

  /** Saves a row's elements, as a list without a maximum is saved. */
  public void write(
      Lanes rows, int row, Serializer<P> serializer, ValueWriter out, CodecContext context)
      throws IOException {
    LaneSet<?> lanes = (LaneSet<?>) rows;
    LaneSet<P> one = defaults.blank(1);
    ElementIo<P> io = new ElementIo<>(element, serializer, context);
    out.beginArray();
    for (int at = 0; at < lanes.bits(sizeColumn, 0, row); at++) {
      for (int c = 0; c < widths.length; c++) {
        for (int e = 0; e < widths[c]; e++) {
          one.copyValue(lanes, sizeColumn + 1 + c, at * widths[c] + e, row, c, e, 0);
        }
      }
      io.write(one.pool(), 0, out);
    }
    out.endArray();
  }

  /** Loads a row's elements. */
  public void read(
      Lanes rows, int row, Serializer<P> serializer, ValueReader in, CodecContext context)
      throws IOException {
    LaneSet<?> lanes = (LaneSet<?>) rows;
    LaneSet<P> one = defaults.blank(1);
    ElementIo<P> io = new ElementIo<>(element, serializer, context);
    int at = 0;
    for (in.beginArray(); in.hasNext(); at++) {
      if (at == maxLength) {
        throw new SaveException(tooLong());
      }
      one.copyRow(defaults, 0, 0);
      io.read(one.pool(), at, in);
      for (int c = 0; c < widths.length; c++) {
        for (int e = 0; e < widths[c]; e++) {
          lanes.copyValue(one, c, e, 0, sizeColumn + 1 + c, at * widths[c] + e, row);
        }
      }
    }
    in.endArray();
    clear(lanes, row, at, maxLength);
    lanes.setBits(sizeColumn, 0, row, at);
    lanes.markChanged(row);
  }

  private String tooLong() {
    return "the list can hold only "
        + maxLength
        + " elements. Give it fewer, or raise its maxLength.";
  }

  private void move(Cells cells, int row, int from, int to, int count) {
    for (int c = 0; c < widths.length; c++) {
      cells.moveElements(
          sizeColumn + 1 + c, row, from * widths[c], to * widths[c], count * widths[c]);
    }
  }

  private void clear(Cells cells, int row, int from, int to) {
    for (int c = 0; c < widths.length; c++) {
      cells.clearElements(sizeColumn + 1 + c, row, from * widths[c], to * widths[c]);
    }
  }
}
