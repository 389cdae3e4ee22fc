package dev.lanes.ecs.graph;

import dev.lanes.ecs.base.LongList;

/** One side of a search through a graph, which takes its nodes in an order or its reverse. */
final class Frontier {
  private final NodeOrder order;

  /** The end by which it leaves a node: from the source, it takes the earliest node first. */
  private final int end;

  private final LongList taken = new LongList();
  private boolean[] isReached = {};

  /** The nodes that are reached but not taken, as a binary heap. */
  private int[] heap = {};

  private int size;

  Frontier(NodeOrder order, int end) {
    this.order = order;
    this.end = end;
  }

  int end() {
    return end;
  }

  /** Forgets the last search, and starts one among the nodes below a limit. */
  void start(int node, int limit) {
    for (int i = 0; i < taken.size(); i++) {
      isReached[(int) taken.get(i)] = false;
    }
    taken.clear();
    while (size > 0) {
      isReached[heap[--size]] = false;
    }
    if (isReached.length < limit) {
      heap = new int[limit];
      isReached = new boolean[limit];
    }
    reach(node);
  }

  boolean hasReached(int node) {
    return isReached[node];
  }

  void reach(int node) {
    isReached[node] = true;
    int at = size++;
    for (; at > 0 && precedes(node, heap[(at - 1) / 2]); at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = node;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int peek() {
    return heap[0];
  }

  int take() {
    int first = heap[0];
    int last = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      child += child + 1 < size && precedes(heap[child + 1], heap[child]) ? 1 : 0;
      if (!precedes(heap[child], last)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    taken.add(first);
    return first;
  }

  /** Returns the nodes that have been taken, in turn. */
  LongList taken() {
    return taken;
  }

  private boolean precedes(int node, int other) {
    return order.position(node) < order.position(other) == (end == Graph.SOURCE);
  }
}
