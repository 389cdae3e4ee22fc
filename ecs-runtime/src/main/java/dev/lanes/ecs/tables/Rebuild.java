package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds an entity index for rows that were made apart from a world, and then swaps both in. Until
 * the swap the world is untouched. A method that claims a slot fails if there is no such slot, or
 * if it has been claimed.
 */
public final class Rebuild {
  private final TableCore target;
  private final TableIndex index = new TableIndex();
  private final Map<Table, Assembly> tables = new LinkedHashMap<>();

  /** For each part, the step that gives it what is in no table. */
  private final Runnable[] steps;

  private int claimed;

  public Rebuild(TableCore target, int slots) {
    this.target = target;
    index.reset(slots);
    steps = target.parts().all().stream().map(TablePart::prepareReset).toArray(Runnable[]::new);
  }

  /** Returns the index being built. */
  public TableIndex index() {
    return index;
  }

  /** Returns whether rows that have other components may share a table, and so need an order. */
  public boolean mixesRows() {
    return !target.parts().sparse().isEmpty();
  }

  /**
   * Adds rows that have the same components, whose arrays the world may come to own. Returns the
   * first that failed to claim its slot, or the end.
   */
  public int addRows(int from, int to, int[] indexes, int[] generations, List<LaneSet<?>> lanes) {
    BitSet mask = new BitSet();
    lanes.forEach(component -> mask.set(target.parts().of(component.binding()).id()));
    mask.andNot(target.parts().sparseIds());
    Table table = target.tables().of(mask);
    int first = tables.computeIfAbsent(table, Assembly::new).add(from, to, indexes, lanes);
    for (int row = from; row < to; row++) {
      if (!index.isUnclaimed(indexes[row]) || generations[row] < 1) {
        return row;
      }
      index.claimAlive(indexes[row], generations[row], table.id(), first + row - from);
    }
    claimed += to - from;
    return to;
  }

  /** Makes this handle the next one issued. */
  public boolean addFree(long handle) {
    if (!index.isUnclaimed(Handles.index(handle)) || Handles.generation(handle) < 1) {
      return false;
    }
    index.claimFree(Handles.index(handle), Handles.generation(handle));
    claimed++;
    return true;
  }

  public boolean addRetired(int slot) {
    if (!index.isUnclaimed(slot)) {
      return false;
    }
    index.claimRetired(slot);
    claimed++;
    return true;
  }

  /** Retires the slots that are left, or else frees them as never used, lowest first. */
  public void claimTheRest(boolean retire) {
    for (int slot = index.slotCount() - 1; claimed < index.slotCount(); slot--) {
      if (retire) {
        addRetired(slot);
      } else {
        addFree(Handles.bits(slot, 1));
      }
    }
  }

  /** Gives a singleton the values of a row, in place of its defaults. */
  public void setSingleton(LaneSet<?> row) {
    Part<?, ?> part = target.parts().of(row.binding());
    steps[part.id()] = () -> part.lanesOf(Part.NOBODY).copyRow(row, 0, 0);
  }

  /** Gives a relation a graph over slots, and the payload of each edge by its number. */
  public void setEdges(Graph graph, LaneSet<?> payloads) {
    EdgePart<?, ?> edges = target.parts().edges(target.parts().of(payloads.binding()));
    steps[edges.id()] = edges.prepare(graph, payloads);
  }

  /** Replaces the world's entities. Its tables stay the same objects, which queries hold. */
  public void swapIn() {
    List<SparsePart<?, ?>> sparse = target.parts().sparse();
    List<PackedRows<?>> values = sparse.stream().<PackedRows<?>>map(SparsePart::newRows).toList();
    List<Runnable> fills =
        tables.values().stream().map(rows -> rows.prepare(target.parts(), values)).toList();
    sparse.forEach(part -> steps[part.id()] = part.prepare(values.get(part.number())));
    target.valuesReplaced();
    target.index().takeOver(index);
    for (int id = 0; id < target.tables().count(); id++) {
      target.tables().get(id).clear();
    }
    fills.forEach(Runnable::run);
    Arrays.stream(steps).forEach(Runnable::run);
    target.tables().tidy(target.tables().count());
  }
}
