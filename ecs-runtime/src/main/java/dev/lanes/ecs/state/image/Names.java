package dev.lanes.ecs.state.image;

import dev.lanes.ecs.state.Wording;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds a component or a field by the name in a file, which may be a former one. The processor sees
 * to it that no two share a name.
 *
 * @param <T> what has the names
 */
public final class Names<T> {
  /** The position of a name that nothing has. */
  public static final int UNKNOWN = -1;

  /** Scanning this many names costs less than hashing one. */
  private static final int SCANNED = 16;

  private final String what;
  private final List<T> things;
  private final List<String> current;
  private final String[] likeliest;
  private final Map<String, Integer> positions = new HashMap<>();
  private final BitSet renamed = new BitSet();

  /** Takes "component" or "field", and the things that have the names. */
  Names(String what, List<T> things, Function<T, String> name, Function<T, List<String>> formerly) {
    this.what = what;
    this.things = things;
    current = things.stream().map(name).toList();
    likeliest = current.stream().limit(SCANNED).toArray(String[]::new);
    for (int i = 0; i < things.size(); i++) {
      for (String former : formerly.apply(things.get(i))) {
        // Components from two jars can come to claim one name. Neither then gets its data.
        positions.merge(former, i, (one, other) -> one.equals(other) ? one : UNKNOWN);
        renamed.set(i);
      }
    }
    for (int i = 0; i < current.size(); i++) {
      positions.put(current.get(i), i);
    }
  }

  @SuppressWarnings("ReferenceEquality") // a shortcut: Jackson interns keys, as javac does names
  public int position(String name) {
    for (int i = 0; i < likeliest.length; i++) {
      if (likeliest[i] == name) {
        return i;
      }
    }
    Integer position = positions.get(name);
    return position == null ? UNKNOWN : position;
  }

  public @Nullable T find(String name) {
    int position = position(name);
    return position == UNKNOWN ? null : things.get(position);
  }

  public List<String> current() {
    return current;
  }

  /** Words the refusal of a name that is met again in one object. */
  public String givenTwice(int position) {
    return what
        + " "
        + Wording.quote(current.get(position))
        + " is given twice"
        + (renamed.get(position) ? ", counting its former names" : "")
        + ". Remove one.";
  }
}
