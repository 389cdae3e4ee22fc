package dev.lanes.ecs.graph;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.PagedInts;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Walks over a graph with no recursion, and with no garbage once its arrays have grown. */
public final class GraphWalk {
  /** The nodes that have been reached, in order. */
  private int[] reached = {};

  /** A count for each node, which is 0 between walks. */
  private final PagedInts marks = new PagedInts();

  /** Returns whether edges lead from one node to another, through nodes that pass a test. */
  boolean leads(Graph graph, int from, int to, IntPredicate passable) {
    // So that a deep chain is built in linear time, from either end.
    if (graph.degree(from, Graph.SOURCE) == 0 || graph.degree(to, Graph.TARGET) == 0) {
      return from == to;
    }
    int count = spread(graph, from, Graph.SOURCE, passable);
    boolean found = marks.get(to) != 0;
    unmark(count);
    return found;
  }

  /** Visits a node and those that lead to it, breadth first. */
  public void forEachInTree(Graph graph, int root, IntConsumer nodes) {
    int count =
        graph.degree(root, Graph.TARGET) == 0 ? 0 : spread(graph, root, Graph.TARGET, node -> true);
    unmark(count);
    nodes.accept(root);
    for (int i = 1; i < count; i++) {
      nodes.accept(reached[i]);
    }
  }

  /**
   * Puts every edge after all those from its target, and returns how many it could: all of them
   * unless there is a cycle. Trees are taken in the order of their roots' numbers.
   */
  public int sortTargetsFirst(Graph graph, int[] edges) {
    fit(graph);
    int count = 0;
    int sorted = 0;
    for (int root = graph.nextNode(0); root != Graph.NONE; root = graph.nextNode(root + 1)) {
      if (graph.degree(root, Graph.SOURCE) == 0 && graph.degree(root, Graph.TARGET) > 0) {
        int done = count;
        reached[count++] = root;
        for (; done < count; done++) {
          for (int edge = graph.first(reached[done], Graph.TARGET);
              edge != Graph.NONE;
              edge = graph.after(edge, Graph.TARGET)) {
            edges[sorted++] = edge;
            int source = graph.node(edge, Graph.SOURCE);
            if (mark(source) == graph.degree(source, Graph.SOURCE)) {
              reached[count++] = source;
            }
          }
        }
      }
    }
    for (int i = 0; i < sorted; i++) {
      unmarkOne(graph.node(edges[i], Graph.SOURCE));
    }
    return sorted;
  }

  /** Marks and lists the nodes that edges lead to, leaving each by this end. */
  private int spread(Graph graph, int start, int end, IntPredicate passable) {
    fit(graph);
    int count = 0;
    reached[count++] = start;
    mark(start);
    for (int done = 0; done < count; done++) {
      for (int edge = graph.first(reached[done], end);
          edge != Graph.NONE;
          edge = graph.after(edge, end)) {
        int other = graph.node(edge, 1 - end);
        if (passable.test(other) && marks.get(other) == 0) {
          mark(other);
          reached[count++] = other;
        }
      }
    }
    return count;
  }

  private void unmark(int count) {
    for (int i = 0; i < count; i++) {
      unmarkOne(reached[i]);
    }
  }

  /** Adds 1 to a node's count, and returns that. */
  private int mark(int node) {
    int count = marks.get(node) + 1;
    marks.hold(node);
    marks.set(node, count);
    return count;
  }

  private void unmarkOne(int node) {
    marks.set(node, 0);
    marks.release(node);
  }

  private void fit(Graph graph) {
    long nodes = Math.min(2L * graph.size(), graph.nodeLimit());
    if (reached.length < nodes) {
      reached = new int[Capacity.grown(reached.length, nodes, Integer.MAX_VALUE)];
    }
  }
}
