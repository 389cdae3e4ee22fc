package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Numbers the systems that visit the changes of one component in one world. */
public final class Watchers {
  private final List<String> systems = new ArrayList<>();

  /** Those for which every row counts as changed after a restore. */
  private final BitSet revisitors = new BitSet();

  /** Those that a save named, and that have yet to run here. */
  private final Map<String, Integer> expected = new HashMap<>();

  /** Those that a save named, and that have run. */
  private final Set<String> resumed = new HashSet<>();

  /** Returns the number of a system that is about to run for the first time. */
  public int claim(String system, boolean revisitsAll) {
    if (resumed.contains(system)) {
      throw new EcsException(
          "Two systems are named "
              + system
              + ", so the save cannot say which of them made its visits. Rename one.");
    }
    Integer known = expected.remove(system);
    if (known != null) {
      resumed.add(system);
      if (!revisitsAll) {
        return known;
      }
      revisitors.set(known);
    }
    revisitors.set(systems.size(), revisitsAll);
    systems.add(system);
    return systems.size() - 1;
  }

  /** Returns the number of each system that carries on after a restore, by its name. */
  public Map<String, List<Integer>> resuming() {
    return IntStream.range(0, systems.size())
        .filter(number -> !revisitors.get(number))
        .boxed()
        .collect(Collectors.groupingBy(systems::get, TreeMap::new, Collectors.toList()));
  }

  /** Keeps a number for each of these systems that has none. */
  public void expect(Collection<String> names) {
    Set<String> known = new HashSet<>(systems);
    for (String system : names) {
      if (known.add(system)) {
        expected.put(system, systems.size());
        systems.add(system);
      }
    }
  }

  BitSet revisitors() {
    return revisitors;
  }
}
