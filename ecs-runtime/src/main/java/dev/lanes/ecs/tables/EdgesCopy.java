package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Slack;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;

/** A snapshot's copy of one relation. */
final class EdgesCopy implements Copy {
  private final int id;
  private final LanesCopy payloads;
  private final Slack slack = new Slack();
  private Graph graph = new Graph();
  private int mostEdges;

  EdgesCopy(int id, LaneSet<?> original) {
    this.id = id;
    payloads = new LanesCopy(original);
  }

  @Override
  public void capture(TableCore core) {
    EdgePart<?, ?> edges = core.parts().edges(id);
    edges.trimIfMostlyUnused();
    int capacity = edges.current().capacity();
    if (slack.isWorthTrimming(capacity, mostEdges)) {
      graph = new Graph();
      mostEdges = 0;
    }
    mostEdges = Math.max(mostEdges, capacity);
    graph.copyFrom(edges.current());
    payloads.capture(edges.payloads(), Math.min(capacity, edges.payloads().capacity()));
  }

  @Override
  public void restore(TableCore core, boolean isSameWorld) {
    EdgePart<?, ?> edges = core.parts().edges(id);
    edges.copyFrom(graph, payloads.rows());
    payloads.copyTo(edges.payloads());
  }

  @Override
  public long bytes() {
    return payloads.bytes() + graph.bytes();
  }
}
