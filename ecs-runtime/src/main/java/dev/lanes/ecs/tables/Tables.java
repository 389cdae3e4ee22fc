package dev.lanes.ecs.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The archetypes of a world, made on first use. Once many are empty, those sleep. */
public final class Tables {
  /** Fewer empty ones than this cost too little to matter. */
  private static final int LEAST_IDLE = 64;

  /** They sleep once one in this many is idle. */
  private static final int IDLE_SHARE = 4;

  /** How many updates a table that has slept before must go unused. Waking makes garbage. */
  private static final int PATIENCE = 1000;

  /** How many tables each update pays to look at, besides those that its calls pay for. */
  private static final int LOOKS_PER_UPDATE = 16;

  private final TableParts components;
  private final TableIndex index;
  private Table[] byId = {};
  private int count;
  private final Map<BitSet, Table> byMask = new HashMap<>();

  /** Between two sweeps, it only grows. */
  private final List<Table> awake = new ArrayList<>();

  private int sweeps;
  private long updates;
  private long looks;

  Tables(TableParts components, TableIndex index) {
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
      table = new Table(count, (BitSet) mask.clone(), components, index, awake::add);
      if (count == byId.length) {
        byId = Arrays.copyOf(byId, 2 * count + 1);
      }
      byId[count++] = table;
      byMask.put(table.mask(), table);
      awake.add(table);
    }
    return table;
  }

  /** Returns those that may have rows. */
  List<Table> awake() {
    return awake;
  }

  /** Returns how many times tables have left {@link #awake}. */
  int sweeps() {
    return sweeps;
  }

  /** Returns a number that changes whenever {@link #awake} does. */
  long version() {
    return (long) sweeps << 32 | awake.size();
  }

  /** Follows some changes of structure, with nothing queued, and may put tables to sleep. */
  void tidy(int changes) {
    updates++;
    looks += (long) IDLE_SHARE * changes + LOOKS_PER_UPDATE;
    if (awake.size() < LEAST_IDLE || looks < awake.size()) {
      return;
    }
    looks = 0;
    int idle = 0;
    for (int i = 0; i < awake.size(); i++) {
      idle += awake.get(i).isIdle(updates, PATIENCE) ? 1 : 0;
    }
    if (idle >= Math.max(LEAST_IDLE, awake.size() / IDLE_SHARE)) {
      sweep(table -> table.isIdle(updates, PATIENCE));
    }
  }

  void trim() {
    sweep(table -> table.size() == 0);
    stream().forEach(Table::trim);
  }

  Stream<Table> stream() {
    return Arrays.stream(byId, 0, count);
  }

  private void sweep(Predicate<Table> isIdle) {
    awake.stream().filter(isIdle).forEach(Table::sleep);
    awake.removeIf(Table::isAsleep);
    sweeps++;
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
