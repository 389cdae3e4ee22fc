package dev.lanes.ecs.tables;

import dev.lanes.ecs.storage.Filter;
import java.util.BitSet;

/** The conditions of a filter that name sparse components, which it tests 64 rows at a time. */
final class SparseFilter {
  /** A group of which a row needs one: one of its table's ids, or of these sparse components. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Group(BitSet ids, int[] sparse) {}

  private final int[] needed;
  private final int[] barred;
  private final Group[] groups;

  SparseFilter(Filter filter, TableParts parts) {
    needed = numbers(filter.all(), parts);
    barred = numbers(filter.none(), parts);
    groups =
        filter.anyGroups().stream()
            .map(group -> new Group(group, numbers(group, parts)))
            .filter(group -> group.sparse.length > 0)
            .toArray(Group[]::new);
  }

  boolean isEmpty() {
    return needed.length + barred.length + groups.length == 0;
  }

  /** Returns false if no row of a table can pass. */
  boolean mayPass(Table table) {
    for (int component : needed) {
      if (!table.members().mayHave(component)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Passes over words in which a needed component has no row. Each jumps as far as it can, so the
   * rarest sets the pace, and the rows stay in their order.
   */
  int skip(Table table, int from, int end) {
    int word = from;
    for (int component : needed) {
      word = table.members().nextUsed(component, word, end);
    }
    return word;
  }

  /** Returns a bit for each of 64 rows that passes, and may set those beyond the table's end. */
  long passing(Table table, int word) {
    Memberships members = table.members();
    long bits = -1;
    for (int component : needed) {
      bits &= members.word(component, word);
    }
    for (int component : barred) {
      bits &= ~members.word(component, word);
    }
    for (Group group : groups) {
      long any = group.ids.intersects(table.mask()) ? -1 : 0;
      for (int component : group.sparse) {
        any |= members.word(component, word);
      }
      bits &= any;
    }
    return bits;
  }

  private static int[] numbers(BitSet ids, TableParts parts) {
    return parts.sparse().stream()
        .filter(part -> ids.get(part.id()))
        .mapToInt(SparsePart::number)
        .toArray();
  }
}
