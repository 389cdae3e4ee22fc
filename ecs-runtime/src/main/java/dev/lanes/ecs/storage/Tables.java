package dev.lanes.ecs.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The archetypes of a world, made on first use and never dropped. */
public final class Tables {
  private final Components components;
  private final EntityIndex index;
  private Table[] byId = {};
  private int count;
  private final Map<BitSet, Table> byMask = new HashMap<>();

  /** Each table as it is made, and again when it gets rows after a query has dropped it. */
  private final List<Table> news = new ArrayList<>();

  Tables(Components components, EntityIndex index) {
    this.components = components;
    this.index = index;
  }

  public Table get(int id) {
    return byId[id];
  }

  /** Returns the table with exactly these component ids. The caller may reuse the set. */
  public Table of(BitSet mask) {
    Table table = byMask.get(mask);
    if (table == null) {
      table = new Table(count, (BitSet) mask.clone(), components, index, news::add);
      if (count == byId.length) {
        byId = Arrays.copyOf(byId, 2 * count + 1);
      }
      byId[count++] = table;
      byMask.put(table.mask(), table);
      news.add(table);
    }
    return table;
  }

  List<Table> news() {
    return news;
  }

  int count() {
    return count;
  }

  /** Returns the table reached by adding the component if it is absent, or else removing it. */
  Table toggle(Table table, int component) {
    Table neighbour = table.neighbour(component);
    if (neighbour == null) {
      BitSet mask = (BitSet) table.mask().clone();
      mask.flip(component);
      neighbour = of(mask);
      table.setNeighbour(component, neighbour);
      neighbour.setNeighbour(component, table);
    }
    return neighbour;
  }
}
