package dev.lanes.ecs.storage;

import java.util.List;

/** Applies the queue of a world that has relations or observers, with all that follows from it. */
final class Update {

  private final Storage storage;
  private final EntityIndex index;
  private final CommandQueue queue;
  private final Listeners listeners;
  private final List<EdgeStore> relations;
  private final Announcer announcer;

  /** Each source whose target has gone, and the id of the relation that cascades. */
  private final LongList doomed = new LongList();

  Update(Storage storage) {
    this.storage = storage;
    index = storage.index();
    queue = storage.queue();
    listeners = storage.listeners();
    relations = storage.components().relations();
    announcer = new Announcer(listeners, queue::calls, storage::rowsReplaced);
  }

  boolean isNeeded() {
    return !relations.isEmpty() || !listeners.isEmpty();
  }

  void run() {
    announcer.begin(index.aliveCount());
    storage.beginIteration();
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
      storage.endIteration();
      storage.rowsReplaced();
    }
    announcer.end();
  }

  /** Applies a command, and returns how many entries it had. */
  private int apply(int at) {
    int slot = CommandQueue.slot(queue.entry(at));
    int code = CommandQueue.code(queue.entry(at));
    if (code == CommandQueue.SPAWNS) {
      spawn(at, slot);
      return CommandQueue.SPAWN_ENTRIES;
    }
    if (code >= EntityIndex.NONE && listeners.isEmpty()) {
      int count = queue.applyRun(at);
      for (int i = 0; code == EntityIndex.NONE && i < count; i++) {
        dropEdges(CommandQueue.slot(queue.entry(at + i)));
      }
      return count;
    }
    if (code >= EntityIndex.NONE) {
      if (code == EntityIndex.NONE) {
        despawn(slot);
      } else {
        move(slot, storage.tables().get(code));
      }
      return 1;
    }
    EdgeStore edges = storage.components().all().get(CommandQueue.relation(code)).edges();
    long target = queue.entry(at + 1);
    if (CommandQueue.isRelate(code)) {
      edges.link(slot, Handles.index(target));
      announcer.gained(Listeners.gain(edges.store().id()), index.handle(slot), target);
    } else {
      announcer.announceGains();
      // It has gone already if its target's despawn came first.
      int edge = edges.find(index.handle(slot), target);
      if (edge != Graph.NONE) {
        announceLoss(edges, edge);
        edges.unlink(edge);
      }
    }
    return CommandQueue.EDGE_ENTRIES;
  }

  private void move(int slot, Table to) {

    long entity = index.handle(slot);
    int source = index.tableOfSlot(slot);
    Table from = source < 0 ? null : storage.tables().get(source);
    if (from == null) {
      noteSpawn(entity, to);
    } else if (to.ids().length > from.ids().length) {
      announcer.gained(Listeners.gain(to.extraOver(from)), entity, 0);
    } else {
      announcer.losing(Listeners.loss(from.extraOver(to)), entity, 0);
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
    dropEdges(slot);
    queue.apply(slot, EntityIndex.NONE);
  }

  private void dropEdges(int slot) {
    for (int r = 0; r < relations.size(); r++) {
      dropEdges(relations.get(r), slot, Graph.SOURCE);
      dropEdges(relations.get(r), slot, Graph.TARGET);
    }
  }

  /** Nothing is removed until every observer has run. */
  private void announceDespawn(int slot) {
    long entity = index.handle(slot);
    announcer.losing(Listeners.DESPAWN, entity, 0);
    for (EdgeStore edges : relations) {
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
    for (int component : storage.tables().get(index.tableOfSlot(slot)).ids()) {
      announcer.losing(Listeners.loss(component), entity, 0);
    }
  }

  private void dropEdges(EdgeStore edges, int slot, int end) {
    while (edges.current().degree(slot, end) > 0) {
      edges.unlink(edges.current().first(slot, end));
    }
    // These lack any that a later call unrelates, whose source is so spared.
    Graph pending = edges.pending();
    while (pending.degree(slot, end) > 0) {
      int edge = pending.first(slot, end);
      if (end == Graph.TARGET && edges.cascades()) {
        doomed.add(index.handle(pending.node(edge, Graph.SOURCE)));
        doomed.add(edges.store().id());
      }
      pending.unlink(edge);
    }
  }

  private void cascade() {
    for (int i = 0; i < doomed.size(); i += 2) {
      long source = doomed.get(i);
      EdgeStore edges = storage.components().all().get((int) doomed.get(i + 1)).edges();
      // An observer may since have given it a new target.
      if (!edges.isExclusive()
          || edges.pending().degree(Handles.index(source), Graph.SOURCE) == 0) {
        storage.changes().tryDespawn(source);
      }
    }
    doomed.clear();
  }

  private void announceLoss(EdgeStore edges, int edge) {
    announcer.losing(
        Listeners.loss(edges.store().id()),
        edges.end(edge, Graph.SOURCE),
        edges.end(edge, Graph.TARGET));
  }
}
