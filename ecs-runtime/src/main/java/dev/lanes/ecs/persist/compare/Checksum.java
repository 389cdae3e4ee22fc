package dev.lanes.ecs.persist.compare;

import dev.lanes.ecs.persist.image.SavedField;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EdgeStore;
import dev.lanes.ecs.storage.Graph;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Roster;
import dev.lanes.ecs.storage.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a world entity by entity. Peers on different releases compare these, so it must not
 * change.
 */
public final class Checksum implements SavedValues.Visitor {
  private final Core core;
  private final SavedValues values;
  private long hash;

  private Checksum(Core core) {
    this.core = core;
    values = new SavedValues(core, core.resources(), "take a checksum");
  }

  public static long of(Core core) {
    core.requireNothingQueued("take a checksum");
    // A codec can reach the world through a resource.
    core.beginIteration();
    try {
      return new Checksum(core).hashWorld();
    } finally {
      core.endIteration();
    }
  }

  @Override
  public void visit(SavedField leaf, int element, long bits, @Nullable Object value) {
    if (value instanceof String text) {
      add(text.length() + 1L);
      text.chars().forEach(this::add);
    } else if (value instanceof byte[] bytes) {
      add(bytes.length);
      for (byte each : bytes) {
        add(each);
      }
    } else {
      add(bits);
    }
  }

  private long hashWorld() {
    Roster roster = core.index();
    for (int slot = 0; slot < roster.slotCount(); slot++) {
      long entity = roster.handle(slot);
      if (roster.isAlive(entity)) {
        add(entity);
        List<? extends Store<?, ?>> stores = core.storesOf(entity, "hash");
        for (int i = 0; i < stores.size(); i++) {
          addRow(stores.get(i), stores.get(i).lanesOf(entity), stores.get(i).rowOf(entity));
        }
        for (int i = 0; i < core.relations().size(); i++) {
          addEdges(core.relations().get(i), slot);
        }
      }
    }
    for (Store<?, ?> store : core.components().singletons()) {
      addRow(store, store.lanesOf(Store.NOBODY), 0);
    }
    return hash;
  }

  private void addEdges(EdgeStore edges, int slot) {
    Graph graph = edges.current();
    for (int edge = graph.first(slot, Graph.SOURCE);
        edge != Graph.NONE;
        edge = graph.after(edge, Graph.SOURCE)) {
      addRow(edges.store(), edges.store().ownLanes(), edge);
      add(edges.end(edge, Graph.TARGET));
    }
    for (int edge = graph.first(slot, Graph.TARGET);
        edge != Graph.NONE;
        edge = graph.after(edge, Graph.TARGET)) {
      add(edges.end(edge, Graph.SOURCE));
    }
  }

  private void addRow(Store<?, ?> store, LaneSet<?> lanes, int row) {
    // The Java specification fixes the hash of a string.
    add(store.binding().name().hashCode());
    values.visit(store, lanes, row, this);
  }

  /** Each step can be reversed, so two worlds that differ in one value never share a hash. */
  private void add(long value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15L + 1;
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    hash ^= hash >>> 29;
  }
}
