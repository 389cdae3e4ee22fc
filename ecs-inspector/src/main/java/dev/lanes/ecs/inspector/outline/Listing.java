package dev.lanes.ecs.inspector.outline;

import dev.lanes.ecs.Entity;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Collectors;

/** The rows of an outline in order. Siblings go by index, since a world's rows move. */
public final class Listing {
  private record Siblings(long parent, PrimitiveIterator.OfLong rest) {}

  private final long[] entities;
  private final long[] parents;
  private final int[] depths;
  private int size;

  private Listing(int capacity) {
    entities = new long[capacity];
    parents = new long[capacity];
    depths = new int[capacity];
  }

  /** Takes the top entities, among which it skips zeros, and the children of each open one. */
  public static Listing of(long[] roots, Map<Long, long[]> open) {
    Listing listing =
        new Listing(roots.length + open.values().stream().mapToInt(each -> each.length).sum());
    // Each is opened once, as the roots and the children may be of different frames.
    Map<Long, long[]> unopened = new HashMap<>(open);
    Deque<Siblings> path = new ArrayDeque<>();
    path.push(new Siblings(0, ordered(roots)));
    while (!path.isEmpty()) {
      Siblings siblings = path.getFirst();
      if (!siblings.rest().hasNext()) {
        path.pop();
        continue;
      }
      long entity = siblings.rest().nextLong();
      listing.entities[listing.size] = entity;
      listing.parents[listing.size] = siblings.parent();
      listing.depths[listing.size++] = path.size() - 1;
      long[] children = unopened.isEmpty() ? null : unopened.remove(entity);
      if (children != null) {
        path.push(new Siblings(entity, ordered(children)));
      }
    }
    return listing;
  }

  /** Returns how many rows it has. */
  public int size() {
    return size;
  }

  /** Returns an entity's row, or -1. */
  public int indexOf(long entity) {
    for (int row = 0; row < size; row++) {
      if (entities[row] == entity) {
        return row;
      }
    }
    return -1;
  }

  /** Returns whether each of some distinct entities has a row. */
  public boolean hasAll(List<Entity> sought) {
    Set<Long> bits = sought.stream().map(Entity::bits).collect(Collectors.toSet());
    return bits.isEmpty()
        || Arrays.stream(entities, 0, size).filter(bits::contains).count() >= bits.size();
  }

  /** Returns the entities from one end to the other, or none unless there are two with rows. */
  public List<Entity> between(List<Entity> ends) {
    int[] rows = ends.stream().limit(2).mapToInt(end -> indexOf(end.bits())).sorted().toArray();
    return rows.length < 2 || rows[0] < 0
        ? List.of()
        : Arrays.stream(entities, rows[0], rows[1] + 1)
            .mapToObj(bits -> Objects.requireNonNull(Entity.of(bits)))
            .toList();
  }

  long entity(int row) {
    return entities[row];
  }

  long parent(int row) {
    return parents[row];
  }

  int depth(int row) {
    return depths[row];
  }

  private static PrimitiveIterator.OfLong ordered(long[] entities) {
    long[] keys =
        Arrays.stream(entities).filter(bits -> bits != 0).map(Listing::swapHalves).toArray();
    Arrays.sort(keys);
    Arrays.setAll(keys, i -> swapHalves(keys[i]));
    return Arrays.stream(keys).iterator();
  }

  private static long swapHalves(long bits) {
    return Long.rotateLeft(bits, Integer.SIZE);
  }
}
