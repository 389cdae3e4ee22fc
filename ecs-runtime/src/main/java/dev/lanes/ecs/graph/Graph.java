package dev.lanes.ecs.graph;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.PagedInts;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Directed edges between numbered nodes. Each edge is on a circular list at both of its ends, in
 * the order made, and in a hash table of pairs; so to add, remove or find one takes constant time.
 * Most sources have just one edge, so an edge from one that had none is left out of the table.
 */
public final class Graph {
  /** No edge. */
  public static final int NONE = -1;

  /** The end at which an edge starts. Its list there is the node's edges to its targets. */
  public static final int SOURCE = 0;

  /** The end at which an edge arrives. */
  public static final int TARGET = 1;

  /** The ints that each node has in {@link #lists}. */
  private static final int WIDTH = 4;

  private static final int HEADS = 2;

  /** In place of the chain of an edge that is in no bucket. */
  private static final int UNFILED = -2;

  /** The most edges, at which two ints for each still fit an array. */
  public static final int MAX_EDGES = 1 << 29;

  // Two entries for each edge, one for each end.
  private int[] nodes = {};
  private int[] next = {};
  private int[] previous = {};

  /** The next edge in the same bucket or, for an unused one, the next unused. */
  private int[] chain = {};

  private long[] serials = {};

  /** A bucket's first edge, plus 1. */
  private int[] buckets = new int[1];

  /** For each end, a node's degree; and then the first edge of each of those lists, plus 1. */
  private final PagedInts lists = new PagedInts();

  // The parts of the arrays that are in use. After a restore the arrays may be longer.
  private int capacity;

  private int bucketCount = 1;

  private int firstUnused = NONE;
  private int size;
  private long made;

  public int size() {
    return size;
  }

  /** Returns a number that is above every edge's. */
  public int capacity() {
    return capacity;
  }

  /** Returns a number that is above that of every node with an edge. */
  public int nodeLimit() {
    return (int) Math.min(lists.limit() / WIDTH, Handles.MAX_SLOTS);
  }

  /** Returns the first node from this one that may have an edge, or {@link #NONE}. */
  int nextNode(int node) {
    return Math.floorDiv(lists.next(node * WIDTH), WIDTH);
  }

  /** Returns its edges in the order that they were made. */
  public int[] inOrderMade() {
    return IntStream.range(0, capacity)
        .filter(edge -> serials[edge] != 0)
        .boxed()
        .sorted(Comparator.comparingLong(this::serial))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Returns an equal graph with little spare room, whose edges are numbered in the order made. */
  public Graph renumbered() {
    Graph graph = new Graph();
    graph.reserve(size);
    Arrays.stream(inOrderMade())
        .forEach(edge -> graph.link(node(edge, SOURCE), node(edge, TARGET)));
    return graph;
  }

  public int node(int edge, int end) {
    return nodes[2 * edge + end];
  }

  /** Returns a number that is higher for an edge that was made later. */
  public long serial(int edge) {
    return serials[edge];
  }

  /** Returns how many edges have this end at a node. */
  public int degree(int node, int end) {
    return lists.get(node * WIDTH + end);
  }

  public int first(int node, int end) {
    return lists.get(node * WIDTH + HEADS + end) - 1;
  }

  /** Returns the edge that follows this one among those with the same node at that end. */
  public int after(int edge, int end) {
    int following = next[2 * edge + end];
    return following == first(node(edge, end), end) ? NONE : following;
  }

  public int find(int source, int target) {
    int oldest = first(source, SOURCE);
    if (oldest == NONE || node(oldest, TARGET) == target) {
      return oldest;
    }
    int edge = buckets[bucket(source, target)] - 1;
    while (edge != NONE && (node(edge, SOURCE) != source || node(edge, TARGET) != target)) {
      edge = chain[edge];
    }
    return edge;
  }

  /** Adds an edge that it lacks, and returns its number. */
  public int link(int source, int target) {
    reserve(1);
    holdIfEmpty(source, SOURCE);
    holdIfEmpty(target, TARGET);
    int edge = firstUnused;
    firstUnused = chain[edge];
    attach(edge, SOURCE, source);
    attach(edge, TARGET, target);
    if (next[2 * edge + SOURCE] == edge) {
      chain[edge] = UNFILED;
    } else {
      file(edge);
    }
    serials[edge] = ++made;
    size++;
    return edge;
  }

  public void unlink(int edge) {
    if (chain[edge] != UNFILED) {
      unfile(edge);
    }
    detach(edge, SOURCE);
    detach(edge, TARGET);
    serials[edge] = 0;
    chain[edge] = firstUnused;
    firstUnused = edge;
    size--;
  }

  private void file(int edge) {
    int bucket = bucket(node(edge, SOURCE), node(edge, TARGET));
    chain[edge] = buckets[bucket] - 1;
    buckets[bucket] = edge + 1;
  }

  private void unfile(int edge) {
    int bucket = bucket(node(edge, SOURCE), node(edge, TARGET));
    int before = buckets[bucket] - 1;
    if (before == edge) {
      buckets[bucket] = chain[edge] + 1;
    } else {
      while (chain[before] != edge) {
        before = chain[before];
      }
      chain[before] = chain[edge];
    }
  }

  private int bucket(int source, int target) {
    long mixed = ((long) source << 32 | target) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    return (int) (mixed >>> 32) & (bucketCount - 1);
  }

  private void holdIfEmpty(int node, int end) {
    if (degree(node, end) == 0) {
      lists.hold(node * WIDTH);
    }
  }

  private void attach(int edge, int end, int node) {
    nodes[2 * edge + end] = node;
    int[] page = lists.heldPage(node * WIDTH);
    int degreeAt = PagedInts.inPage(node * WIDTH + end);
    if (page[degreeAt]++ == 0) {
      page[degreeAt + HEADS] = edge + 1;
      previous[2 * edge + end] = edge;
    }
    int head = page[degreeAt + HEADS] - 1;
    int tail = previous[2 * head + end];
    previous[2 * edge + end] = tail;
    next[2 * edge + end] = head;
    next[2 * tail + end] = edge;
    previous[2 * head + end] = edge;
  }

  private void detach(int edge, int end) {
    int node = node(edge, end);
    int following = next[2 * edge + end];
    int preceding = previous[2 * edge + end];
    next[2 * preceding + end] = following;
    previous[2 * following + end] = preceding;
    int[] page = lists.heldPage(node * WIDTH);
    int degreeAt = PagedInts.inPage(node * WIDTH + end);
    if (--page[degreeAt] == 0) {
      page[degreeAt + HEADS] = 0;
      lists.release(node * WIDTH);
    } else if (page[degreeAt + HEADS] == edge + 1) {
      page[degreeAt + HEADS] = following + 1;
    }
  }

  /** Makes room for more edges. */
  public void reserve(int edges) {
    if (edges > capacity - size) {
      grow(Capacity.grown(capacity, (long) size + edges, MAX_EDGES));
    }
  }

  /** Becomes an exact copy. */
  public void copyFrom(Graph other) {
    allocate(other.capacity, other.bucketCount);
    capacity = other.capacity;

    bucketCount = other.bucketCount;
    System.arraycopy(other.nodes, 0, nodes, 0, 2 * capacity);
    System.arraycopy(other.next, 0, next, 0, 2 * capacity);
    System.arraycopy(other.previous, 0, previous, 0, 2 * capacity);
    System.arraycopy(other.chain, 0, chain, 0, capacity);
    System.arraycopy(other.serials, 0, serials, 0, capacity);
    System.arraycopy(other.buckets, 0, buckets, 0, bucketCount);
    lists.copyFrom(other.lists);
    firstUnused = other.firstUnused;
    size = other.size;
    made = other.made;
  }

  public long bytes() {
    return lists.bytes()
        + (7L * capacity + bucketCount) * Integer.BYTES
        + (long) capacity * Long.BYTES;
  }

  private void grow(int edges) {
    allocate(edges, Integer.highestOneBit(edges) * 2);
    bucketCount = Integer.highestOneBit(edges) * 2;
    Arrays.fill(buckets, 0, bucketCount, 0);
    for (int edge = edges - 1; edge >= 0; edge--) {
      if (edge >= capacity) {
        serials[edge] = 0;
        chain[edge] = firstUnused;
        firstUnused = edge;
      } else if (serials[edge] != 0 && chain[edge] != UNFILED) {
        file(edge);
      }
    }
    capacity = edges;
  }

  /** Lengthens the arrays that are too short, so running out of memory here changes nothing. */
  private void allocate(int edges, int bucketsNeeded) {
    nodes = atLeast(nodes, 2 * edges);
    next = atLeast(next, 2 * edges);
    previous = atLeast(previous, 2 * edges);
    chain = atLeast(chain, edges);
    serials = serials.length < edges ? Arrays.copyOf(serials, edges) : serials;
    buckets = atLeast(buckets, bucketsNeeded);
  }

  private static int[] atLeast(int[] array, int length) {
    return array.length < length ? Arrays.copyOf(array, length) : array;
  }
}
