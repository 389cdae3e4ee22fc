package dev.lanes.ecs.tables;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Slack;
import dev.lanes.ecs.graph.CycleCheck;
import dev.lanes.ecs.graph.Graph;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.storage.Refusals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The edges of one relation between slots: as of the last update, and as the queue will leave them.
 * An entity's edges leave both graphs before its slot can be issued again.
 *
 * @param <T> its record
 * @param <P> its generated pool
 */
public final class EdgePart<T extends Record, P> extends TablePart<T, P> {
  private final TableIndex index;
  private final CycleCheck cycles;
  private final LaneSet<P> payloads;
  private final boolean isExclusive;
  private final boolean isAcyclic;
  private final boolean cascades;
  private final int maxEdges;
  private final Slack slack = new Slack();
  private Graph current = new Graph();
  private Graph pending = new Graph();
  private @Nullable EdgeView<?> view;

  EdgePart(int id, ComponentBinding<T, P> binding, TableCore core) {
    super(id, binding, core);
    index = core.index();
    cycles = new CycleCheck(slot -> index.isAlive(index.handle(slot)));
    payloads = LaneSet.defaults(binding);
    Set<Trait> traits = binding.traits();
    isExclusive = traits.contains(Trait.EXCLUSIVE);
    isAcyclic = traits.contains(Trait.ACYCLIC);
    cascades = traits.contains(Trait.CASCADE);
    maxEdges = Math.min(Graph.MAX_EDGES, payloads.maxRows());
  }

  @Override
  public boolean holds(long owner, long target) {
    return hasEdge(owner, target);
  }

  @Override
  public void visit(long owner, Visitor visitor) {
    if (!index.isCurrent(owner)) {
      return;
    }
    for (int edge = current.first(Handles.index(owner), Graph.SOURCE);
        edge != Graph.NONE;
        edge = current.after(edge, Graph.SOURCE)) {
      visitor.row(this, owner, end(edge, Graph.TARGET), payloads, edge);
    }
    for (int edge = current.first(Handles.index(owner), Graph.TARGET);
        edge != Graph.NONE;
        edge = current.after(edge, Graph.TARGET)) {
      visitor.arrival(this, end(edge, Graph.SOURCE));
    }
  }

  /** That is the order in which they were made, which both ends' lists follow. */
  @Override
  public void visitAll(LongStream owners, Visitor visitor) {
    List<Integer> edges = new ArrayList<>();
    if (current.size() > 0) {
      super.visitAll(owners, (part, owner, target, lanes, edge) -> edges.add(edge));
    }
    edges.sort(Comparator.comparingLong(current::serial));
    edges.forEach(
        edge ->
            visitor.row(this, end(edge, Graph.SOURCE), end(edge, Graph.TARGET), payloads, edge));
  }

  @Override
  public LaneSet<?> lanesOf(long owner) {
    return payloads;
  }

  @Override
  public int rowOf(long owner, long target) {
    return edge(owner, target);
  }

  @Override
  public P ownPool() {
    return payloads.pool();
  }

  @Override
  public boolean hasEdge(long source, long target) {
    return find(source, target) != Graph.NONE;
  }

  @Override
  public int edge(long source, long target) {
    int edge = find(source, target);
    if (edge == Graph.NONE) {
      throw Refusals.ofEdge(
          "read or write",
          this,
          source,
          target,
          "it did not exist at the last update(), and a relate takes effect only then. Check has first.");
    }
    return edge;
  }

  @Override
  public long bytes() {
    return payloads.bytes() + current.bytes() + pending.bytes();
  }

  @Override
  Copy newCopy() {
    return new EdgesCopy(id(), payloads);
  }

  @Override
  Runnable prepareReset() {
    return prepare(new Graph(), payloads.blank(0));
  }

  /** Numbers its edges from 0 again, in new arrays. */
  @Override
  void trim() {
    int[] edges = current.inOrderMade();
    LaneSet<?> rows = payloads.blank(edges.length);
    for (int row = 0; row < edges.length; row++) {
      rows.copyRow(payloads, edges[row], row);
    }
    prepare(current.renumbered(), rows).run();
  }

  /** Keeps a snapshot from copying the room for edges that are long gone. */
  void trimIfMostlyUnused() {
    if (slack.isWorthTrimming(current.size(), current.capacity())) {
      trim();
    }
  }

  /** Returns the step that takes a graph, numbered in the order made, and the edges' payloads. */
  Runnable prepare(Graph graph, LaneSet<?> rows) {
    Graph twin = new Graph();
    twin.copyFrom(graph);
    return () -> {
      current = graph;
      pending = twin;
      cycles.reset();
      payloads.takeOver(rows);
    };
  }

  /** Returns the edges as of the last update. Each one's number is the row of its payload. */
  Graph current() {
    return current;
  }

  Graph pending() {
    return pending;
  }

  LaneSet<P> payloads() {
    return payloads;
  }

  /** Returns the edge between two handles as of the last update, or {@link Graph#NONE}. */
  int find(long source, long target) {
    return index.isCurrent(source) && index.isCurrent(target)
        ? current.find(Handles.index(source), Handles.index(target))
        : Graph.NONE;
  }

  /** Returns the handle at one end of a current edge. */
  long end(int edge, int end) {
    return index.handle(current.node(edge, end));
  }

  boolean isExclusive() {
    return isExclusive;
  }

  boolean isAcyclic() {
    return isAcyclic;
  }

  boolean cascades() {
    return cascades;
  }

  @Nullable EdgeView<?> view() {
    return view;
  }

  void setView(EdgeView<?> made) {
    view = made;
  }

  /** Returns whether an edge is forbidden, as it would close a cycle of live entities. */
  boolean wouldCycle(int source, int target) {
    return isAcyclic && cycles.wouldCycle(pending, source, target);
  }

  /** Makes sure that this many more edges can be queued. */
  void reserve(int edges) {
    if (edges > maxEdges - pending.size()) {
      throw Refusals.tooManyRows(binding().name(), maxEdges);
    }
    pending.reserve(edges);
    staging().reserve(edges);
  }

  /** Notes a relate that has been queued. */
  void linkPending(int source, int target) {
    cycles.linking(source, target);
    pending.link(source, target);
  }

  /** Applies a queued relate, whose payload is the oldest staged one. */
  void link(int source, int target) {
    current.reserve(1);
    if (payloads.capacity() < Math.min(current.capacity(), maxEdges)) {
      payloads.resize(Math.min(current.capacity(), maxEdges), payloads.capacity());
    }
    staging().takeInto(payloads, current.link(source, target));
  }

  void unlink(int edge) {
    current.unlink(edge);
    payloads.release(edge, edge + 1);
  }

  /** Takes a copy of a graph, and makes room for this many payloads, which the caller writes. */
  void copyFrom(Graph graph, int rows) {
    if (payloads.capacity() < rows) {
      payloads.resize(rows, 0);
    }
    payloads.release(rows, payloads.capacity());
    current.copyFrom(graph);
    pending.copyFrom(graph);
    cycles.reset();
  }
}
