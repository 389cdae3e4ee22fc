package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A copy of an archetype's entities and lanes. */
record Table(String name, long[] entities, List<Lane> lanes, long[][] cells) {
  static List<Table> allOf(World world, Program program) {
    List<Table> tables = new ArrayList<>();
    for (Archetype archetype : world.query().archetypes()) {
      List<Lane> lanes = program.lanes(archetype);
      tables.add(
          new Table(
              archetype.components().stream().map(Class::getSimpleName).toList().toString(),
              IntStream.range(0, archetype.size()).mapToLong(archetype::entityBits).toArray(),
              lanes,
              lanes.stream().map(lane -> lane.read(archetype)).toArray(long[][]::new)));
    }
    return tables;
  }

  /** Returns the first row that differs from a table of the same title, or -1. */
  int firstDifference(Table other) {
    int first = Arrays.mismatch(entities, other.entities);
    for (int lane = 0; lane < cells.length; lane++) {
      int row = Arrays.mismatch(cells[lane], other.cells[lane]);
      first = row >= 0 && (first < 0 || row < first) ? row : first;
    }
    return first;
  }

  String title() {
    return name + " of " + entities.length + " rows";
  }

  int hash() {
    return Arrays.deepHashCode(cells);
  }

  String show(int row) {
    StringJoiner text = new StringJoiner(", ").add("entity " + Long.toHexString(entities[row]));
    for (int i = 0; i < cells.length; i++) {
      text.add(lanes.get(i).name() + "=" + lanes.get(i).show(cells[i][row]));
    }
    return text.toString();
  }
}
