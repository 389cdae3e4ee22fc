package dev.lanes.ecs.state.image;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The variations of a template's entities. It never changes, and one with more shares nearly all of
 * it: each bit of an entity's position, lowest first, picks a branch.
 */
final class Variations {
  static final Variations NONE = new Variations(List.of(), null, null);

  private final List<Variation> own;
  private final @Nullable Variations even;
  private final @Nullable Variations odd;

  private Variations(List<Variation> own, @Nullable Variations even, @Nullable Variations odd) {
    this.own = own;
    this.even = even;
    this.odd = odd;
  }

  /** Returns these and more. Of two values of one component, the later wins. */
  Variations with(int entity, List<Variation> more) {
    if (entity == 0) {
      return new Variations(merged(own, more), even, odd);
    }
    return entity % 2 == 0
        ? new Variations(own, Objects.requireNonNullElse(even, NONE).with(entity / 2, more), odd)
        : new Variations(own, even, Objects.requireNonNullElse(odd, NONE).with(entity / 2, more));
  }

  /** Returns both lists as one, in which a later value of a component replaces an earlier. */
  static List<Variation> merged(List<Variation> earlier, List<Variation> later) {
    List<Variation> merged = new ArrayList<>(earlier);
    for (Variation variation : later) {
      merged.removeIf(variation::isRivalOf);
      merged.add(variation);
    }
    return merged;
  }

  /** Returns those of each entity that has any, by its position. */
  Map<Integer, List<Variation>> byEntity() {
    Map<Integer, List<Variation>> found = new TreeMap<>();
    collect(0, 1, found);
    return found;
  }

  private void collect(int entity, int bit, Map<Integer, List<Variation>> found) {
    if (!own.isEmpty()) {
      found.put(entity, own);
    }
    if (even != null) {
      even.collect(entity, 2 * bit, found);
    }
    if (odd != null) {
      odd.collect(entity + bit, 2 * bit, found);
    }
  }
}
