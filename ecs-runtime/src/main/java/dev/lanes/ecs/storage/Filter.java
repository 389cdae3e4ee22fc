package dev.lanes.ecs.storage;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Which sets of component ids a query accepts. Its sets are never written once it holds them.
 *
 * @param anyGroups a match needs one id of each
 * @param shown the disabling tags that do not hide their entities from it
 */
public record Filter(BitSet all, BitSet none, Set<BitSet> anyGroups, BitSet shown) {
  static Filter enabled() {
    return new Filter(new BitSet(), new BitSet(), Set.of(), new BitSet());
  }

  Filter with(BitSet ids) {
    return new Filter(union(all, ids), none, anyGroups, shown);
  }

  Filter without(BitSet ids) {
    return new Filter(all, union(none, ids), anyGroups, shown);
  }

  Filter anyOf(BitSet ids) {
    Set<BitSet> groups = new HashSet<>(anyGroups);
    groups.add(ids);
    return new Filter(all, none, groups, shown);
  }

  Filter showing(BitSet ids) {
    return new Filter(all, none, anyGroups, union(shown, ids));
  }

  /** Returns the filter that also bars each of these tags that this one doesn't name. */
  Filter hiding(BitSet disabling) {
    BitSet hidden = (BitSet) disabling.clone();
    hidden.andNot(all);
    hidden.andNot(shown);
    anyGroups.forEach(hidden::andNot);
    return without(hidden);
  }

  /** Returns the filter that doesn't need these ids, nor any group that has one. */
  public Filter except(BitSet ids) {
    BitSet needed = (BitSet) all.clone();
    needed.andNot(ids);
    Set<BitSet> groups = new HashSet<>(anyGroups);
    groups.removeIf(ids::intersects);
    return new Filter(needed, none, groups, shown);
  }

  public boolean accepts(BitSet ids) {
    for (int id = all.nextSetBit(0); id >= 0; id = all.nextSetBit(id + 1)) {
      if (!ids.get(id)) {
        return false;
      }
    }
    for (BitSet group : anyGroups) {
      if (!group.intersects(ids)) {
        return false;
      }
    }
    return !none.intersects(ids);
  }

  /** Returns every id that it asks for or bars. */
  BitSet named() {
    BitSet named = union(all, none);
    anyGroups.forEach(named::or);
    return named;
  }

  /** Returns whether an entity that matches would stop if it lost this part. */
  boolean needs(int id, IntPredicate has) {
    return all.get(id)
        || anyGroups.stream()
            .anyMatch(
                group ->
                    group.get(id)
                        && group.stream().noneMatch(other -> other != id && has.test(other)));
  }

  private static BitSet union(BitSet a, BitSet b) {
    BitSet union = (BitSet) a.clone();
    union.or(b);
    return union;
  }
}
