package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Refusals;

/** Checks relate and unrelate calls against the edges that the queue will produce. */
public final class EdgeChanges {
  private final TableCore core;
  private final TableIndex index;
  private final TableQueue queue;

  EdgeChanges(TableCore core) {
    this.core = core;
    index = core.index();
    queue = core.queue();
  }

  public void relate(long source, Record payload, long target) {
    if (!tryRelate(source, payload, target)) {
      EdgePart<?, ?> edges = core.parts().edges(core.parts().ofValue(payload));
      String action = "relate by " + edges.binding().name();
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
    core.changes().checkUnlocked();
    EdgePart<?, ?> edges = core.parts().edges(core.parts().ofValue(payload));
    if (!index.isAlive(source) || !index.isAlive(target) || !mayRelate(source, edges, target)) {
      return false;
    }
    edges.reserve(1);
    // Room for the edge, and for removing the one that it may replace.
    queue.reserve(2 * TableQueue.EDGE_ENTRIES);
    edges.staging().draft(source, payload);
    relateDrafted(edges, source, target);
    return true;
  }

  boolean mayRelate(long source, EdgePart<?, ?> edges, long target) {
    int from = Handles.index(source);
    int to = Handles.index(target);
    return edges.pending().find(from, to) == Graph.NONE && !edges.wouldCycle(from, to);
  }

  /** Queues an edge that is known to be allowed, with a copy of a row as its payload. */
  public void relateCopy(long source, LaneSet<?> payloads, int row, long target) {
    EdgePart<?, ?> edges = core.parts().edges(core.parts().of(payloads.binding()));
    edges.reserve(1);
    edges.staging().draftCopy(source, payloads, row);
    relateDrafted(edges, source, target);
  }

  public void unrelate(long source, Class<?> relation, long target) {
    if (!tryUnrelate(source, relation, target)) {
      EdgePart<?, ?> edges = core.parts().edges(core.parts().of(relation));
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
    core.changes().checkUnlocked();
    EdgePart<?, ?> edges = core.parts().edges(core.parts().of(relation));
    int edge =
        index.isAlive(source) && index.isCurrent(target)
            ? edges.pending().find(Handles.index(source), Handles.index(target))
            : Graph.NONE;
    if (edge != Graph.NONE) {
      queueUnrelate(edges, edge);
    }
    return edge != Graph.NONE;
  }

  private void relateDrafted(EdgePart<?, ?> edges, long source, long target) {
    int from = Handles.index(source);
    if (edges.isExclusive() && edges.pending().degree(from, Graph.SOURCE) > 0) {
      queueUnrelate(edges, edges.pending().first(from, Graph.SOURCE));
    }
    edges.staging().commit();
    edges.linkPending(from, Handles.index(target));
    queue.edge(true, edges.id(), from, target);
  }

  private void queueUnrelate(EdgePart<?, ?> edges, int edge) {
    Graph pending = edges.pending();
    long target = index.handle(pending.node(edge, Graph.TARGET));
    queue.edge(false, edges.id(), pending.node(edge, Graph.SOURCE), target);
    pending.unlink(edge);
  }

  private void checkAlive(String action, long entity, String tryForm) {
    if (!index.isAlive(entity)) {
      throw Refusals.notAlive(action, entity, tryForm, index);
    }
  }
}
