package dev.lanes.ecs.tables;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The rows of one table, put together from stretches that may differ in their sparse components.
 */
final class Assembly {
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Stretch(int from, int to, int[] slots, List<LaneSet<?>> lanes) {}

  private final Table table;
  private final List<Stretch> stretches = new ArrayList<>();
  private int size;

  Assembly(Table table) {
    this.table = table;
  }

  /** Adds rows whose arrays the world may come to own, and returns the table's row of the first. */
  int add(int from, int to, int[] slots, List<LaneSet<?>> lanes) {
    stretches.add(new Stretch(from, to, slots, lanes));
    size += to - from;
    return size - (to - from);
  }

  /**
   * Returns the step that gives the empty table its rows, which cannot fail.
   *
   * @param values where each sparse component's go
   */
  Runnable prepare(TableParts parts, List<PackedRows<?>> values) {
    Stretch first = stretches.get(0);
    if (stretches.size() == 1 && first.from == 0 && first.lanes.size() == table.parts().size()) {
      return () -> table.takeOver(size, first.slots, first.lanes);
    }
    Map<Part<?, ?>, LaneSet<?>> lanes = new LinkedHashMap<>();
    table.parts().forEach(part -> lanes.put(part, table.lanes(part).blank(size)));
    Memberships members = new Memberships(values.size());
    int[] slots = new int[size];
    int at = 0;
    for (Stretch stretch : stretches) {
      int count = stretch.to - stretch.from;
      System.arraycopy(stretch.slots, stretch.from, slots, at, count);
      for (LaneSet<?> source : stretch.lanes) {
        TablePart<?, ?> part = parts.of(source.binding());
        if (part instanceof SparsePart<?, ?> sparse) {
          for (int i = 0; i < count; i++) {
            members.put(sparse.number(), at + i, true);
          }
          copyValues(sparse, stretch, source, values.get(sparse.number()));
        } else {
          Objects.requireNonNull(lanes.get(part)).copyRange(source, stretch.from, at, count);
        }
      }
      at += count;
    }
    return () -> {
      table.takeOver(size, slots, List.copyOf(lanes.values()));
      table.members().takeOver(members);
    };
  }

  private static void copyValues(
      SparsePart<?, ?> part, Stretch stretch, LaneSet<?> source, PackedRows<?> values) {
    for (int row = stretch.from; row < stretch.to && part.hasValues(); row++) {
      int packed = values.add(stretch.slots[row]);
      values.lanes().copyRange(source, row, packed, 1);
    }
  }
}
