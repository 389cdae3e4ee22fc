package dev.lanes.ecs.storage;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Walks over a graph with no recursion, and with no garbage once its arrays have grown. */
public final class GraphWalk {
  /** The nodes that have been reached, in order. */
  private int[] reached = {};

  /** A count for each node, which is 0 between walks. */
  private int[] marks = {};

  /** Returns whether edges lead from one node to another, through nodes that pass a test. */
  boolean leads(Graph graph, int from, int to, IntPredicate passable) {
    // So that a deep chain is built in linear time, from either end.
    if (graph.degree(from, Graph.SOURCE) == 0 || graph.degree(to, Graph.TARGET) == 0) {
      return from == to;
    }
    int count = spread(graph, from, Graph.SOURCE, passable);
    boolean found = marks[to] != 0;
    unmark(count);
    return found;
  }

  /** Visits a node and those that lead to it, breadth first. */
  void forEachInTree(Graph graph, int root, IntConsumer nodes) {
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
    for (int root = 0; root < graph.nodeLimit(); root++) {
      if (graph.degree(root, Graph.SOURCE) == 0 && graph.degree(root, Graph.TARGET) > 0) {
        int done = count;
        reached[count++] = root;
        for (; done < count; done++) {
          for (int edge = graph.first(reached[done], Graph.TARGET);
              edge != Graph.NONE;
              edge = graph.after(edge, Graph.TARGET)) {
            edges[sorted++] = edge;
            int source = graph.node(edge, Graph.SOURCE);
            if (++marks[source] == graph.degree(source, Graph.SOURCE)) {
              reached[count++] = source;
            }
          }
        }
      }
    }
    Arrays.fill(marks, 0);
    return sorted;
  }

  /** Marks and lists the nodes that edges lead to, leaving each by this end. */
  private int spread(Graph graph, int start, int end, IntPredicate passable) {
    fit(graph);
    int count = 0;
    reached[count++] = start;
    marks[start] = 1;
    for (int done = 0; done < count; done++) {
      for (int edge = graph.first(reached[done], end);
          edge != Graph.NONE;
          edge = graph.after(edge, end)) {
        int other = graph.node(edge, 1 - end);
        if (passable.test(other) && marks[other] == 0) {
          marks[other] = 1;
          reached[count++] = other;
        }
      }
    }
    return count;
  }

  private void unmark(int count) {
    for (int i = 0; i < count; i++) {
      marks[reached[i]] = 0;
    }
  }

  private void fit(Graph graph) {
    if (marks.length < graph.nodeLimit()) {
      reached = new int[graph.nodeLimit()];
      marks = new int[graph.nodeLimit()];
    }
  }
}
