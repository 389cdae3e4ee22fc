package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.ValueReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds a component or a field by the name in a file, which may be a former one. */
final class Names {
  private static final int AMBIGUOUS = -1;

  private final String what;
  private final List<String> current;
  private final Map<String, Integer> positions = new HashMap<>();

  /** Takes "component" or "field", and the things that have the names. */
  <T> Names(
      String what, List<T> things, Function<T, String> name, Function<T, List<String>> formerly) {
    this.what = what;
    current = things.stream().map(name).toList();
    for (int i = 0; i < things.size(); i++) {
      for (String former : formerly.apply(things.get(i))) {
        positions.merge(former, i, (one, other) -> one.equals(other) ? one : AMBIGUOUS);
      }
    }
    for (int i = 0; i < current.size(); i++) {
      positions.put(current.get(i), i);
    }
  }

  /** Reads a name, adds its position in the list to those seen in this object, and returns it. */
  int read(ValueReader in, BitSet seen) throws IOException {
    String name = in.readName();
    Integer position = positions.get(name);
    if (position == null) {
      throw in.error(
          Wording.unknown(what, name, current)
              + " Correct the file, or list the name in formerly if the "
              + what
              + " was renamed.");
    }
    if (position == AMBIGUOUS) {
      throw in.error(
          "more than one " + what + " lists " + Wording.quote(name) + " in formerly. Keep one.");
    }
    if (seen.get(position)) {
      throw in.error(
          what
              + " "
              + Wording.quote(current.get(position))
              + " is given twice, counting its former names. Remove one.");
    }
    seen.set(position);
    return position;
  }
}
