package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.storage.Announcer;
import dev.lanes.ecs.storage.Listeners;
import java.util.List;

/** Applies the queue, with all that follows from it. */
final class Update {

  private final TableCore core;
  private final TableIndex index;
  private final TableQueue queue;
  private final Listeners listeners;
  private final TablePart<?, ?>[] parts;
  private final List<EdgePart<?, ?>> relations;
  private final List<SparsePart<?, ?>> sparse;
  private final boolean hasOthers;
  private final Announcer announcer;
  private final Toggler toggler;

  /** Each source whose target has gone, and the id of the relation that cascades. */
  private final LongList doomed = new LongList();

  Update(TableCore core) {
    this.core = core;
    index = core.index();
    queue = core.queue();
    listeners = core.listeners();
    parts = core.parts().all().toArray(new TablePart<?, ?>[0]);
    relations = core.parts().relations();
    sparse = core.parts().sparse();
    hasOthers = !relations.isEmpty() || !sparse.isEmpty();
    toggler = new Toggler(core);
    announcer = new Announcer(listeners, queue::calls, core::rowsReplaced);
  }

  void run() {
    announcer.begin(index.aliveCount());
    core.beginIteration();
    try {
      for (int next = 0; next < queue.size(); ) {
        next += apply(next);
        if (next == queue.size()) {
          announcer.announceGains();
        }
        if (next == queue.size()) {
          cascade();
        }
      }
      queue.clear();
    } finally {
      core.endIteration();
      core.rowsReplaced();
    }
    announcer.end();
  }

  /** Applies a command, and returns how many entries it had. */
  private int apply(int at) {
    int slot = TableQueue.slot(queue.entry(at));
    int code = TableQueue.code(queue.entry(at));
    if (code == TableQueue.SPAWNS) {
      spawn(at, slot);
      return TableQueue.SPAWN_ENTRIES;
    }
    if (code >= TableIndex.NONE && listeners.isEmpty()) {
      int count = queue.applyRun(at);
      for (int i = 0; code == TableIndex.NONE && hasOthers && i < count; i++) {
        dropOthers(TableQueue.slot(queue.entry(at + i)));
      }
      return count;
    }
    if (code >= TableIndex.NONE) {
      if (code == TableIndex.NONE) {
        despawn(slot);
      } else {
        move(slot, core.tables().get(code));
      }
      return 1;
    }
    TablePart<?, ?> part = parts[TableQueue.part(code)];
    if (part instanceof SparsePart<?, ?> component) {
      if (listeners.isEmpty()) {
        return toggler.applyRun(at, queue.size());
      }
      toggle(at, component, slot, TableQueue.isGain(code));
      return 1;
    }
    EdgePart<?, ?> edges = core.parts().edges(part);
    long target = queue.entry(at + 1);
    if (TableQueue.isGain(code)) {
      edges.link(slot, Handles.index(target));
      announcer.gained(Listeners.gain(edges.id()), index.handle(slot), target);
    } else {
      announcer.announceGains();
      // It has gone already if its target's despawn came first.
      int edge = edges.find(index.handle(slot), target);
      if (edge != Graph.NONE) {
        announceLoss(edges, edge);
        unlink(edges, edge);
      }
    }
    return TableQueue.EDGE_ENTRIES;
  }

  private void toggle(int at, SparsePart<?, ?> part, int slot, boolean isAdd) {
    if (isAdd) {
      announcer.gained(Listeners.gain(part.id()), index.handle(slot), 0);
    } else {
      announcer.losing(Listeners.loss(part.id()), index.handle(slot), 0);
    }
    toggler.applyRun(at, at + 1);
    if (!isAdd) {
      noteLoss(slot);
    }
  }

  private void move(int slot, Table to) {
    long entity = index.handle(slot);
    int source = index.tableOfSlot(slot);
    Table from = source < 0 ? null : core.tables().get(source);
    if (from == null) {
      noteSpawn(entity, to);
    } else if (to.ids().length > from.ids().length) {
      announcer.gained(Listeners.gain(to.extraOver(from)), entity, 0);
    } else {
      announcer.losing(Listeners.loss(from.extraOver(to)), entity, 0);
      noteLoss(slot);
    }
    queue.apply(slot, to.id());
  }

  private void spawn(int at, int count) {
    Table table = queue.applySpawns(at);
    for (int row = table.size() - count; row < table.size() && !listeners.isEmpty(); row++) {
      noteSpawn(table.entityBits(row), table);
    }
  }

  private void noteSpawn(long entity, Table table) {
    announcer.gained(Listeners.SPAWN, entity, 0);
    for (int component : table.ids()) {
      announcer.gained(Listeners.gain(component), entity, 0);
    }
  }

  private void despawn(int slot) {
    announceDespawn(slot);
    dropOthers(slot);
    queue.apply(slot, TableIndex.NONE);
  }

  /** Drops what a despawned entity has outside its table. */
  private void dropOthers(int slot) {
    for (int s = 0; s < sparse.size(); s++) {
      sparse.get(s).dropValue(slot);
    }
    for (int r = 0; r < relations.size(); r++) {
      dropEdges(relations.get(r), slot, Graph.SOURCE);
      dropEdges(relations.get(r), slot, Graph.TARGET);
    }
  }

  /** Nothing is removed until every observer has run. */
  private void announceDespawn(int slot) {
    long entity = index.handle(slot);
    announcer.losing(Listeners.DESPAWN, entity, 0);
    for (EdgePart<?, ?> edges : relations) {
      Graph graph = edges.current();
      for (int end = Graph.SOURCE; end <= Graph.TARGET; end++) {
        for (int edge = graph.first(slot, end); edge != Graph.NONE; edge = graph.after(edge, end)) {
          // An edge to itself is on both lists.
          if (end == Graph.SOURCE || graph.node(edge, Graph.SOURCE) != slot) {
            announceLoss(edges, edge);
          }
        }
      }
    }
    for (int component : core.tables().get(index.tableOfSlot(slot)).ids()) {
      announcer.losing(Listeners.loss(component), entity, 0);
    }
    for (int s = 0; s < sparse.size(); s++) {
      if (sparse.get(s).has(entity)) {
        announcer.losing(Listeners.loss(sparse.get(s).id()), entity, 0);
      }
    }
  }

  private void dropEdges(EdgePart<?, ?> edges, int slot, int end) {
    Graph current = edges.current();
    for (int edge = current.first(slot, end); edge != Graph.NONE; edge = current.first(slot, end)) {
      unlink(edges, edge);
    }
    // These lack any that a later call unrelates, whose source is so spared.
    Graph pending = edges.pending();
    for (int edge = pending.first(slot, end); edge != Graph.NONE; edge = pending.first(slot, end)) {
      if (end == Graph.TARGET && edges.cascades()) {
        doomed.add(index.handle(pending.node(edge, Graph.SOURCE)));
        doomed.add(edges.id());
      }
      pending.unlink(edge);
    }
  }

  private void cascade() {
    for (int i = 0; i < doomed.size(); i += 2) {
      long source = doomed.get(i);
      EdgePart<?, ?> edges = core.parts().edges((int) doomed.get(i + 1));
      // An observer may since have given it a new target.
      if (!edges.isExclusive()
          || edges.pending().degree(Handles.index(source), Graph.SOURCE) == 0) {
        core.changes().tryDespawn(source);
      }
    }
    doomed.clear();
  }

  private void announceLoss(EdgePart<?, ?> edges, int edge) {
    announcer.losing(
        Listeners.loss(edges.id()), edges.end(edge, Graph.SOURCE), edges.end(edge, Graph.TARGET));
  }

  private void unlink(EdgePart<?, ?> edges, int edge) {
    noteLoss(edges.current().node(edge, Graph.SOURCE));
    edges.unlink(edge);
  }

  private void noteLoss(int slot) {
    announcer.gained(Listeners.AFTER_LOSS, index.handle(slot), 0);
  }
}
