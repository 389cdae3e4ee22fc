package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Kind;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The newest that a client has heard of one entity, or of the singletons. */
final class Mirror {
  /** What one part has here, and what of that the world has yet to get. */
  static final class Holding {
    /** None if the part has gone. */
    List<Row> rows = List.of();

    boolean isStale;
    final BitSet staleFields = new BitSet();

    /**
     * The local target of each edge that the replica made, with the world's count of updates then.
     */
    Map<Long, Long> madeEdges = Map.of();
  }

  /** About what it takes with no rows, here and in the world. */
  static final int BYTES = 320;

  final int place;
  final Map<Layout, Holding> holdings = new LinkedHashMap<>(4);
  final long remote;

  /** The client's handle, or 0 while it has no entity for it. */
  long local;

  long[] references = {};

  /** How many of those the client has no entity for. */
  long awaited;

  /** By the number of their track. */
  @Nullable Trail[] trails = {};

  long bytes;

  Mirror(int place, long remote) {
    this.remote = remote;
    this.place = place;
  }

  void merge(Update update) {
    if (update.type() == Update.Type.WHOLE) {
      holdings.keySet().forEach(layout -> merge(layout, List.of()));
    }
    update.rows().forEach(this::merge);
  }

  /** Has the world get again all that names an entity. */
  void staleReferences() {
    holdings.forEach(
        (layout, holding) -> {
          if (layout.part.kind() == Kind.RELATION) {
            holding.isStale = true;
          } else if (!holding.rows.isEmpty()) {
            Row row = holding.rows.get(0);
            row.fields.stream()
                .filter(i -> layout.fields[i].refers(row))
                .forEach(holding.staleFields::set);
            holding.isStale |= !holding.staleFields.isEmpty();
          }
        });
  }

  private void merge(Layout layout, List<Row> rows) {
    Holding holding = holdings.computeIfAbsent(layout, key -> new Holding());
    if (layout.part.kind() == Kind.RELATION || holding.rows.isEmpty() || rows.isEmpty()) {
      holding.rows = rows;
    } else {
      layout.merge(rows.get(0), holding.rows.get(0));
    }
    holding.isStale = true;
    rows.forEach(row -> holding.staleFields.or(row.fields));
  }
}
