package dev.lanes.ecs.graph;

import java.util.Arrays;

/**
 * A list of numbered nodes that says in constant time which of two comes first. Each has a label,
 * and a move relabels a logarithmic number of others on average (Dietz and Sleator's first scheme).
 */
final class NodeOrder {
  /** The start and end of the circular list, from whose label all are measured. */
  static final int HEAD = -1;

  /** Labels wrap around, within more than the square of the most nodes. */
  private static final long LABELS = 1L << 62;

  // Indexed by the node plus 1.
  private int[] next = {HEAD};
  private int[] previous = {HEAD};
  private long[] labels = {0};

  /** Makes room for the nodes below a limit, and lists none of them. */
  void reserve(int limit) {
    if (limit >= labels.length) {
      next = Arrays.copyOf(next, limit + 1);
      previous = Arrays.copyOf(previous, limit + 1);
      labels = Arrays.copyOf(labels, limit + 1);
    }
  }

  /** Returns a number that is higher for a later node. It holds until the next insertion. */
  long position(int node) {
    return distance(HEAD, node);
  }

  int before(int node) {
    return previous[node + 1];
  }

  void remove(int node) {
    next[before(node) + 1] = after(node);
    previous[after(node) + 1] = before(node);
  }

  void insertAfter(int anchor, int node) {
    spreadAfter(anchor);
    int following = after(anchor);
    labels[node + 1] = labels[anchor + 1] + gap(anchor, following) / 2;
    next[anchor + 1] = node;
    previous[node + 1] = anchor;
    next[node + 1] = following;
    previous[following + 1] = node;
  }

  private void spreadAfter(int anchor) {
    long count = 1;
    int end = after(anchor);
    for (; gap(anchor, end) <= count * count; end = after(end)) {
      count++;
    }
    long spacing = gap(anchor, end) / count;
    long label = labels[anchor + 1];
    for (int node = after(anchor); node != end; node = after(node)) {
      label += spacing;
      labels[node + 1] = label;
    }
  }

  private int after(int node) {
    return next[node + 1];
  }

  private long gap(int from, int to) {
    return from == to ? LABELS : distance(from, to);
  }

  private long distance(int from, int to) {
    return (labels[to + 1] - labels[from + 1]) & (LABELS - 1);
  }
}
