package dev.lanes.ecs.storage;

import dev.lanes.ecs.annotations.Trait;
import java.util.Set;

/**
 * The edges of one relation between slots: as of the last update, and as the queue will leave them.
 * An entity's edges leave both graphs before its slot can be issued again.
 */
public final class EdgeStore {
  private final ComponentStore<?, ?> store;
  private final EntityIndex index;
  private final CycleCheck cycles;
  private final boolean isExclusive;
  private final boolean isAcyclic;
  private final boolean cascades;
  private final int maxEdges;
  private Graph current = new Graph();
  private Graph pending = new Graph();

  EdgeStore(ComponentStore<?, ?> store, EntityIndex index) {
    this.store = store;
    this.index = index;
    cycles = new CycleCheck(slot -> index.isAlive(index.handle(slot)));
    Set<Trait> traits = store.binding().traits();
    isExclusive = traits.contains(Trait.EXCLUSIVE);
    isAcyclic = traits.contains(Trait.ACYCLIC);
    cascades = traits.contains(Trait.CASCADE);
    maxEdges = Math.min(Graph.MAX_EDGES, store.ownLanes().maxRows());
  }

  public ComponentStore<?, ?> store() {
    return store;
  }

  /** Returns the edges as of the last update. Each one's number is the row of its payload. */
  public Graph current() {
    return current;
  }

  /** Returns the edge between two handles as of the last update, or {@link Graph#NONE}. */
  public int find(long source, long target) {
    return index.isCurrent(source) && index.isCurrent(target)
        ? current.find(Handles.index(source), Handles.index(target))
        : Graph.NONE;
  }

  /** Returns the handle at one end of a current edge. */
  public long end(int edge, int end) {
    return index.handle(current.node(edge, end));
  }

  Graph pending() {
    return pending;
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

  /** Returns whether an edge is forbidden, as it would close a cycle of live entities. */
  boolean wouldCycle(int source, int target) {
    return isAcyclic && cycles.wouldCycle(pending, source, target);
  }

  /** Notes a relate that has been queued. */
  void linkPending(int source, int target) {
    cycles.linking(source, target);
    pending.link(source, target);
  }

  /** Makes sure that this many more edges can be queued, among slots below a limit. */
  void reserve(int edges, int slotLimit) {
    if (edges > maxEdges - pending.size()) {
      throw Refusals.tooManyRows(store.binding().name(), maxEdges);
    }
    pending.reserve(edges, slotLimit);
    store.staging().reserve(edges);
  }

  /** Applies a queued relate, whose payload is the oldest staged one. */
  void link(int source, int target) {
    current.reserve(1, 0);
    LaneSet<?> payloads = store.ownLanes();
    if (payloads.capacity() < Math.min(current.capacity(), maxEdges)) {
      payloads.resize(Math.min(current.capacity(), maxEdges), payloads.capacity());
    }
    store.staging().takeInto(payloads, current.link(source, target));
  }

  void unlink(int edge) {
    current.unlink(edge);
    store.ownLanes().release(edge, edge + 1);
  }

  /** Takes two equal graphs that nothing else uses, and the payloads of their edges. */
  void takeOver(Graph graph, Graph copy, LaneSet<?> payloads) {
    current = graph;
    pending = copy;
    cycles.reset();
    store.ownLanes().takeOver(payloads);
  }

  /** Takes a copy of a graph, and makes room for this many payloads, which the caller writes. */
  void copyFrom(Graph graph, int rows) {
    LaneSet<?> payloads = store.ownLanes();
    if (payloads.capacity() < rows) {
      payloads.resize(rows, 0);
    }
    payloads.release(rows, payloads.capacity());
    current.copyFrom(graph);
    pending.copyFrom(graph);
    cycles.reset();
  }
}
