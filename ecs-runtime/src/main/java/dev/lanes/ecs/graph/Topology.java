package dev.lanes.ecs.graph;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Keeps a graph's live nodes in an order in which each source comes before its targets. An edge
 * that agrees with it closes no cycle. For any other, it searches from both ends among the nodes in
 * between (Haeupler, Kavitha, Mathew, Sen and Tarjan's ordered search), and moves what it passed.
 */
final class Topology {
  private final Graph graph;
  private final IntPredicate isLive;
  private final NodeOrder order = new NodeOrder();
  private final Frontier forward = new Frontier(order, Graph.SOURCE);
  private final Frontier backward = new Frontier(order, Graph.TARGET);
  private int listed;

  /** Takes a graph whose live nodes are on no cycle. It must hear of each later edge. */
  Topology(Graph graph, IntPredicate isLive) {
    this.graph = graph;
    this.isLive = isLive;
    listed = graph.nodeLimit();
    order.reserve(listed);
    listSourcesFirst();
  }

  /** Puts the source before the target, or returns false if an edge would close a cycle. */
  boolean admit(int source, int target) {
    listNewNodes(Math.max(source, target) + 1);
    if (order.position(source) <= order.position(target)) {
      return source != target;
    }
    forward.start(target, listed);
    backward.start(source, listed);
    // The side that will have looked at fewer edges goes next.
    long lead = 0;
    while (!forward.isEmpty()
        && !backward.isEmpty()
        && order.position(forward.peek()) < order.position(backward.peek())) {
      int ahead = 1 + graph.degree(forward.peek(), Graph.SOURCE);
      int behind = 1 + graph.degree(backward.peek(), Graph.TARGET);
      boolean goesForward = lead + ahead <= behind;
      lead += goesForward ? ahead : -behind;
      if (goesForward ? meets(forward, backward) : meets(backward, forward)) {
        return false;
      }
    }
    reorder(source);
    return true;
  }

  /** Takes a side's next node, and returns whether that touches the other side. */
  private boolean meets(Frontier side, Frontier other) {
    for (int edge = graph.first(side.take(), side.end());
        edge != Graph.NONE;
        edge = graph.after(edge, side.end())) {
      int node = graph.node(edge, 1 - side.end());
      if (isLive.test(node) && !side.hasReached(node)) {
        if (other.hasReached(node)) {
          return true;
        }
        side.reach(node);
      }
    }
    return false;
  }

  /** Gathers the nodes that were taken at the place where the forward search stopped. */
  private void reorder(int source) {
    boolean stoppedEarly =
        !forward.isEmpty() && order.position(forward.peek()) < order.position(source);
    long threshold = order.position(stoppedEarly ? forward.peek() : source);
    LongList ancestors = backward.taken();
    LongList descendants = forward.taken();
    int late = 0;
    while (late < ancestors.size() && order.position((int) ancestors.get(late)) > threshold) {
      order.remove((int) ancestors.get(late++));
    }
    for (int i = 0; i < descendants.size(); i++) {
      order.remove((int) descendants.get(i));
    }
    int anchor = stoppedEarly ? order.before(forward.peek()) : source;
    for (int i = descendants.size() - 1; i >= 0; i--) {
      order.insertAfter(anchor, (int) descendants.get(i));
    }
    for (int i = 0; i < late; i++) {
      order.insertAfter(anchor, (int) ancestors.get(i));
    }
  }

  private void listNewNodes(int limit) {
    if (limit > listed) {
      int grown = Capacity.grown(listed, limit, Handles.MAX_SLOTS);
      order.reserve(grown);
      for (; listed < grown; listed++) {
        append(listed);
      }
    }
  }

  private void listSourcesFirst() {
    int[] sourcesLeft = new int[listed];
    for (int node = 0; node < listed; node++) {
      forEachTargetIfLive(node, target -> sourcesLeft[target]++);
    }
    LongList ready = new LongList();
    IntStream.range(0, listed).filter(node -> sourcesLeft[node] == 0).forEach(ready::add);
    for (int i = 0; i < ready.size(); i++) {
      append((int) ready.get(i));
      forEachTargetIfLive(
          (int) ready.get(i),
          target -> {
            if (--sourcesLeft[target] == 0) {
              ready.add(target);
            }
          });
    }
  }

  private void forEachTargetIfLive(int node, IntConsumer action) {
    for (int edge = graph.first(node, Graph.SOURCE);
        edge != Graph.NONE && isLive.test(node);
        edge = graph.after(edge, Graph.SOURCE)) {
      action.accept(graph.node(edge, Graph.TARGET));
    }
  }

  private void append(int node) {
    order.insertAfter(order.before(NodeOrder.HEAD), node);
  }
}
