package dev.lanes.ecs.base;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Some ints for each slot, in pages that exist only where they have been needed. So a few uses
 * among many slots take little memory, and little time to copy.
 */
public final class PagedInts {
  private static final int PAGE_SHIFT = 8;
  private static final int PAGE_SLOTS = 1 << PAGE_SHIFT;

  private final int width;

  /** What stands for each page that has not been needed. It is never written. */
  private final int[] blank;

  private int[][] pages = {};

  /** The pages that have a use. The others read as zero. */
  private final BitSet used = new BitSet();

  private int[] uses = {};

  public PagedInts(int width) {
    this.width = width;
    blank = new int[PAGE_SLOTS * width];
  }

  /** Returns a number that is above every slot that has been used. */
  public int limit() {
    return pages.length << PAGE_SHIFT;
  }

  /** Returns the first slot from this one that may have a use, or -1. */
  public int next(int slot) {
    int page = used.nextSetBit(slot >>> PAGE_SHIFT);
    return page < 0 ? -1 : Math.max(slot, page << PAGE_SHIFT);
  }

  public int get(int slot, int field) {
    int page = slot >>> PAGE_SHIFT;
    return page < pages.length ? pages[page][at(slot, field)] : 0;
  }

  /** As {@link #get(int, int)}, where the width is 1. */
  public int get(int slot) {
    int page = slot >>> PAGE_SHIFT;
    return page < pages.length ? pages[page][slot & (PAGE_SLOTS - 1)] : 0;
  }

  /** As {@link #set(int, int, int)}, where the width is 1. */
  public void set(int slot, int value) {
    pages[slot >>> PAGE_SHIFT][slot & (PAGE_SLOTS - 1)] = value;
  }

  /** Writes a field of a slot that is held. */
  public void set(int slot, int field, int value) {
    pages[slot >>> PAGE_SHIFT][at(slot, field)] = value;
  }

  /** Lets a slot be written. Its fields must be zero again by the matching {@link #release}. */
  public void hold(int slot) {
    int page = slot >>> PAGE_SHIFT;
    if (page >= uses.length || uses[page] == 0) {
      allocate(page);
      used.set(page);
    }
    uses[page]++;
  }

  public void release(int slot) {
    if (--uses[slot >>> PAGE_SHIFT] == 0) {
      used.clear(slot >>> PAGE_SHIFT);
    }
  }

  public void copyFrom(PagedInts other) {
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
  public long bytes() {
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

  /** Returns the page of a slot that is held, for several reads and writes. */
  public int[] heldPage(int slot) {
    return pages[slot >>> PAGE_SHIFT];
  }

  /** Returns a field's place in its page. */
  public int at(int slot, int field) {
    return (slot & (PAGE_SLOTS - 1)) * width + field;
  }
}
