package dev.lanes.ecs.processor.model;

import dev.lanes.ecs.annotations.Trait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entity's component as bytes: its columns in order, each aligned to its element's size. It
 * depends on no schema, so a component in a library can have its accessors generated.
 *
 * @param stride the bytes of a row, padding included
 * @param hash changes with anything that gives those bytes another meaning
 */
public record RowLayout(List<Cell> cells, int stride, long hash) {
  /** Two rows of more would not fit an array. */
  public static final int MAX_STRIDE = 1 << 30;

  /** A column, whose elements follow each other in row-major order from an offset in the row. */
  public record Cell(Node column, int offset) {
    public int elementBytes() {
      return DTypeRules.fixedBytes(column.dtype());
    }
  }

  /** Returns the layout, or null for what cannot live in fixed bytes. */
  public static @Nullable RowLayout of(ComponentModel component) {
    if (component.is(Trait.RELATION) || component.is(Trait.EVENT) || component.isElement()) {
      return null;
    }
    StringBuilder meaning = new StringBuilder();
    meaning.append(counted(component.savedName())).append(component.is(Trait.SINGLETON));
    List<Cell> cells = new ArrayList<>();
    long end = 0;
    int alignment = 1;
    for (Node column : component.columns()) {
      int bytes = DTypeRules.fixedBytes(column.dtype());
      if (bytes == 0) {
        return null;
      }
      end = align(end, bytes);
      cells.add(new Cell(column, (int) end));
      end += (long) bytes * column.width();
      alignment = Math.max(alignment, bytes);
      meaning.append(counted(column.path())).append(column.dtype().name());
      meaning.append(column.fullShape()).append(column.field().enumConstants());
    }
    return end > MAX_STRIDE
        ? null
        : new RowLayout(List.copyOf(cells), (int) align(end, alignment), hashOf(meaning));
  }

  static long align(long offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }

  /** Returns the 64-bit FNV-1a hash of the text's UTF-16 units. */
  static long hashOf(CharSequence text) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
    }
    return hash;
  }

  private static String counted(String name) {
    return " " + name.length() + ":" + name + " ";
  }
}
