package dev.lanes.ecs.storage;

/** Checks relate and unrelate calls against the edges that the queue will produce. */
public final class EdgeChanges {
  private final Storage storage;
  private final EntityIndex index;
  private final CommandQueue queue;

  EdgeChanges(Storage storage) {
    this.storage = storage;
    index = storage.index();
    queue = storage.queue();
  }

  public void relate(long source, Record payload, long target) {
    if (!tryRelate(source, payload, target)) {
      EdgeStore edges = storage.components().ofValue(payload).edges();
      String action = "relate by " + edges.store().binding().name();
      checkAlive(action, source, "tryRelate");
      checkAlive(action + " to", target, "tryRelate");
      boolean exists =
          edges.pending().find(Handles.index(source), Handles.index(target)) != Graph.NONE;
      throw Refusals.ofEdge(
          "make",
          edges,
          source,
          target,
          exists
              ? "it exists, or will after update(). Call tryRelate to leave it as it is, or unrelate first to replace it."
              : "it would close a cycle, and the relation is acyclic. Unrelate first, or call tryRelate.");
    }
  }

  public boolean tryRelate(long source, Record payload, long target) {
    storage.changes().checkUnlocked();
    EdgeStore edges = storage.components().ofValue(payload).edges();
    int from = Handles.index(source);
    int to = Handles.index(target);
    if (!index.isAlive(source)
        || !index.isAlive(target)
        || edges.pending().find(from, to) != Graph.NONE
        || edges.wouldCycle(from, to)) {
      return false;
    }
    edges.reserve(1, Math.max(from, to) + 1);
    // Room for the edge, and for removing the one that it may replace.
    queue.reserve(2 * CommandQueue.EDGE_ENTRIES);
    edges.store().staging().draft(source, payload);
    relateDrafted(edges, source, target);
    return true;
  }

  /** Queues an edge that is known to be allowed, with a copy of a row as its payload. */
  public void relateCopy(long source, LaneSet<?> payloads, int row, long target) {
    EdgeStore edges = storage.components().of(payloads.binding()).edges();
    edges.store().staging().draftCopy(source, payloads, row);
    relateDrafted(edges, source, target);
  }

  public void unrelate(long source, Class<?> relation, long target) {
    if (!tryUnrelate(source, relation, target)) {
      EdgeStore edges = storage.components().of(relation).edges();
      checkAlive("unrelate", source, "tryUnrelate");
      throw Refusals.ofEdge(
          "remove",
          edges,
          source,
          target,
          "it does not exist, or won't after update(). Call tryUnrelate if that can happen.");
    }
  }

  /**
   * The target may have been despawned since the last update: this saves a source from a cascade.
   */
  public boolean tryUnrelate(long source, Class<?> relation, long target) {
    storage.changes().checkUnlocked();
    EdgeStore edges = storage.components().of(relation).edges();
    int edge =
        index.isAlive(source) && index.isCurrent(target)
            ? edges.pending().find(Handles.index(source), Handles.index(target))
            : Graph.NONE;
    if (edge != Graph.NONE) {
      queueUnrelate(edges, edge);
    }
    return edge != Graph.NONE;
  }

  private void relateDrafted(EdgeStore edges, long source, long target) {
    int from = Handles.index(source);
    if (edges.isExclusive() && edges.pending().degree(from, Graph.SOURCE) > 0) {
      queueUnrelate(edges, edges.pending().first(from, Graph.SOURCE));
    }
    edges.store().staging().commit();
    edges.linkPending(from, Handles.index(target));
    queue.edge(true, edges.store().id(), from, target);
  }

  private void queueUnrelate(EdgeStore edges, int edge) {
    Graph pending = edges.pending();
    long target = index.handle(pending.node(edge, Graph.TARGET));
    queue.edge(false, edges.store().id(), pending.node(edge, Graph.SOURCE), target);
    pending.unlink(edge);
  }

  private void checkAlive(String action, long entity, String tryForm) {
    if (!index.isAlive(entity)) {
      throw Refusals.notAlive(action, entity, tryForm, index);
    }
  }
}
