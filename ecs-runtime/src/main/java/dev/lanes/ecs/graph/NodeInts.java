package dev.lanes.ecs.graph;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Some ints for each node, in pages that exist only where they have been needed. So a few edges
 * among many nodes take little memory, and little time to copy.
 */
final class NodeInts {
  private static final int PAGE_SHIFT = 8;
  private static final int PAGE_NODES = 1 << PAGE_SHIFT;

  private final int width;

  /** What stands for each page that has not been needed. It is never written. */
  private final int[] blank;

  private int[][] pages = {};

  /** The pages that have a use. The others read as zero. */
  private final BitSet used = new BitSet();

  private int[] uses = {};

  NodeInts(int width) {
    this.width = width;
    blank = new int[PAGE_NODES * width];
  }

  /** Returns a number that is above every node that has been used. */
  int limit() {
    return pages.length << PAGE_SHIFT;
  }

  /** Returns the first node from this one that may have a use, or -1. */
  int next(int node) {
    int page = used.nextSetBit(node >>> PAGE_SHIFT);
    return page < 0 ? -1 : Math.max(node, page << PAGE_SHIFT);
  }

  int get(int node, int field) {
    int page = node >>> PAGE_SHIFT;
    return page < pages.length ? pages[page][at(node, field)] : 0;
  }

  /** Writes a field of a node that is held. */
  void set(int node, int field, int value) {
    pages[node >>> PAGE_SHIFT][at(node, field)] = value;
  }

  /** Lets a node be written. Its fields must be zero again by the matching {@link #release}. */
  void hold(int node) {
    int page = node >>> PAGE_SHIFT;
    if (page >= uses.length || uses[page] == 0) {
      allocate(page);
      used.set(page);
    }
    uses[page]++;
  }

  void release(int node) {
    if (--uses[node >>> PAGE_SHIFT] == 0) {
      used.clear(node >>> PAGE_SHIFT);
    }
  }

  void copyFrom(NodeInts other) {
    for (int page = used.nextSetBit(0); page >= 0; page = used.nextSetBit(page + 1)) {
      if (!other.used.get(page)) {
        Arrays.fill(pages[page], 0);
        uses[page] = 0;
      }
    }
    used.clear();
    for (int page = other.used.nextSetBit(0); page >= 0; page = other.used.nextSetBit(page + 1)) {
      allocate(page);
      System.arraycopy(other.pages[page], 0, pages[page], 0, blank.length);
      uses[page] = other.uses[page];
      used.set(page);
    }
  }

  /** Returns the bytes of the pages in use, and of the table of all. */
  long bytes() {
    return Integer.BYTES * ((long) used.cardinality() * blank.length + 2L * pages.length);
  }

  @SuppressWarnings("ReferenceEquality")
  private void allocate(int page) {
    if (page >= pages.length) {
      int known = pages.length;
      int[][] more = Arrays.copyOf(pages, Math.max(page + 1, known + known / 2));
      Arrays.fill(more, known, more.length, blank);
      uses = Arrays.copyOf(uses, more.length);
      pages = more;
    }
    if (pages[page] == blank) {
      pages[page] = new int[blank.length];
    }
  }

  private int at(int node, int field) {
    return (node & (PAGE_NODES - 1)) * width + field;
  }
}
