package dev.lanes.ecs.state.image;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.value.Packed;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One component of some rows. A field with a codec is held as the values that the codec writes, and
 * any other in lanes.
 */
public final class Section {
  private final SavedComponent component;
  private final LaneSet<?> lanes;
  private final BitSet leaves;

  /** Null for a value that the file omits, so that its lanes keep their default. */
  private @Nullable Packed[] coded;

  /** For each value of a row, the rows that have been given it. Empty unless it is a patch. */
  private final BitSet[] given;

  /** Takes the lanes of this many rows, and the numbers of the leaves that they hold. */
  Section(SavedComponent component, LaneSet<?> lanes, int rows, BitSet leaves, boolean isPatch) {
    this.component = component;
    this.lanes = lanes;
    this.leaves = leaves;
    coded = new Packed[Math.multiplyExact(rows, component.codedPerRow())];
    given = new BitSet[isPatch ? component.valuesPerRow() : 0];
    Arrays.setAll(given, value -> new BitSet());
  }

  /** Returns room for a file's rows. A patch remembers which values they are given. */
  public static Section blank(SavedComponent component, int rows, boolean isPatch) {
    BitSet leaves = FieldFilter.WRITABLE.leaves(component);
    return new Section(component, component.defaults().blank(rows), rows, leaves, isPatch);
  }

  public SavedComponent component() {
    return component;
  }

  /** Returns a world's part of its component, or refuses a world that has none. */
  Part<?, ?> partIn(Core core) {
    return core.parts().of(component.binding());
  }

  public LaneSet<?> lanes() {
    return lanes;
  }

  /** Returns whether it holds the field, or any part of a nested record. */
  public boolean holds(SavedField field) {
    return field.isAmong(leaves);
  }

  /** Returns the leaves that it holds, depth first. */
  public List<SavedField> heldLeaves() {
    return component.leaves().stream().filter(this::holds).toList();
  }

  /** Returns a value that a capture has taken from a codec. */
  public Packed coded(int row, SavedField leaf, int value) {
    return Objects.requireNonNull(codedOrNull(row, leaf, value));
  }

  public void setCoded(int row, SavedField leaf, int value, Packed packed) {
    coded[row * component.codedPerRow() + component.firstCoded(leaf) + value] = packed;
  }

  /** Returns a value of a leaf whose dtype is STRING. */
  public @Nullable String string(int row, SavedField leaf, int value) {
    return strings(leaf, value)[offset(row, leaf, value)];
  }

  public void setString(int row, SavedField leaf, int value, @Nullable String text) {
    strings(leaf, value)[offset(row, leaf, value)] = text;
  }

  /** Gives a row its defaults, and no values. */
  public void reset(int row) {
    lanes.copyRow(component.defaults(), 0, row);
    if (coded.length > 0) {
      int width = component.codedPerRow();
      Arrays.fill(coded, row * width, (row + 1) * width, null);
    }
    for (BitSet rows : given) {
      rows.clear(row);
    }
  }

  /** Gives one leaf its default in these rows. */
  public void fillDefault(SavedField leaf, int fromRow, int toRow) {
    for (int column = leaf.columns().start(); column < leaf.columns().end(); column++) {
      for (int row = fromRow; row < toRow; row++) {
        lanes.copyCell(component.defaults(), column, 0, row);
      }
    }
  }

  public void copyRow(Section from, int fromRow, int toRow) {
    lanes.copyRow(from.lanes, fromRow, toRow);
    if (coded.length > 0) {
      int width = component.codedPerRow();
      System.arraycopy(from.coded, fromRow * width, coded, toRow * width, width);
    }
    for (int value = 0; value < given.length; value++) {
      given[value].set(toRow, from.given[value].get(fromRow));
    }
  }

  /** Notes that the file gives one value of a leaf in these rows. */
  public void markGiven(SavedField leaf, int value, int fromRow, int toRow) {
    if (given.length > 0) {
      given[leaf.values().start() + value].set(fromRow, toRow);
    }
  }

  /** Copies the values that a patch's row was given, and returns whether there were any. */
  boolean copyGiven(int row, LaneSet<?> target, int targetRow) {
    boolean isWritten = false;
    for (SavedField leaf : component.leaves()) {
      for (int value = 0; value < leaf.values().length(); value++) {
        if (given[leaf.values().start() + value].get(row)) {
          copyValue(leaf, value, row, target, targetRow);
          target.markChanged(targetRow);
          isWritten = true;
        }
      }
    }
    return isWritten;
  }

  @Nullable Packed codedOrNull(int row, SavedField leaf, int value) {
    return coded[row * component.codedPerRow() + component.firstCoded(leaf) + value];
  }

  /** Follows a resizing of its lanes. */
  void resizeCoded(int capacity) {
    coded = Arrays.copyOf(coded, capacity * component.codedPerRow());
  }

  private @Nullable String[] strings(SavedField leaf, int value) {
    return (String[]) lanes.lane(leaf.columns().start(), value);
  }

  private int offset(int row, SavedField leaf, int value) {
    int stride = component.column(leaf).stride();
    return row * stride + value % stride;
  }

  private void copyValue(SavedField leaf, int value, int row, LaneSet<?> target, int targetRow) {
    for (int column = leaf.columns().start(); column < leaf.columns().end(); column++) {
      int elements = lanes.columns().get(column).width() / leaf.values().length();
      for (int element = value * elements; element < (value + 1) * elements; element++) {
        target.copyElement(lanes, column, element, row, targetRow);
      }
    }
  }
}
