package dev.lanes.ecs.base;

import java.util.Arrays;
import java.util.BitSet;

/**
 * An array of ints, in pages that exist only where they have been needed. So a few uses among many
 * places take little memory, and little time to copy.
 */
public final class PagedInts {
  private static final int PAGE_SHIFT = 8;
  private static final int PAGE_LENGTH = 1 << PAGE_SHIFT;

  /** Where a page has its count of uses, after its places. */
  private static final int USES = PAGE_LENGTH;

  /** What stands for each page that has not been needed. It is never written. */
  private static final int[] BLANK = new int[USES + 1];

  private int[][] pages = {};

  /** The pages that have a use. The others read as zero. */
  private final BitSet used = new BitSet();

  /** Returns a place's index in its page. */
  public static int inPage(int place) {
    return place & (PAGE_LENGTH - 1);
  }

  /** Returns a number that is above every place that has been used. */
  public long limit() {
    return (long) pages.length << PAGE_SHIFT;
  }

  /** Returns the first place from this one that may have a use, or -1. */
  public int next(int place) {
    int page = used.nextSetBit(place >>> PAGE_SHIFT);
    return page < 0 ? -1 : Math.max(place, page << PAGE_SHIFT);
  }

  public int get(int place) {
    int page = place >>> PAGE_SHIFT;
    return page < pages.length ? pages[page][inPage(place)] : 0;
  }

  /** Writes a place that is held. */
  public void set(int place, int value) {
    heldPage(place)[inPage(place)] = value;
  }

  /** Returns the page of a place that is held, for several reads and writes. */
  public int[] heldPage(int place) {
    return pages[place >>> PAGE_SHIFT];
  }

  /** Lets a place's page be written. All of it must be zero again by its last {@link #release}. */
  public void hold(int place) {
    int page = place >>> PAGE_SHIFT;
    if (page >= pages.length || pages[page][USES] == 0) {
      allocate(page);
      used.set(page);
    }
    pages[page][USES]++;
  }

  public void release(int place) {
    if (--heldPage(place)[USES] == 0) {
      used.clear(place >>> PAGE_SHIFT);
    }
  }

  public void copyFrom(PagedInts other) {
    for (int page = used.nextSetBit(0); page >= 0; page = used.nextSetBit(page + 1)) {
      if (!other.used.get(page)) {
        Arrays.fill(pages[page], 0);
      }
    }
    used.clear();
    for (int page = other.used.nextSetBit(0); page >= 0; page = other.used.nextSetBit(page + 1)) {
      allocate(page);
      System.arraycopy(other.pages[page], 0, pages[page], 0, BLANK.length);
      used.set(page);
    }
  }

  /** Returns the bytes of the pages in use, and of the table of all. */
  public long bytes() {
    return Integer.BYTES * ((long) used.cardinality() * BLANK.length + pages.length);
  }

  @SuppressWarnings("ReferenceEquality")
  private void allocate(int page) {
    if (page >= pages.length) {
      int known = pages.length;
      int[][] more = Arrays.copyOf(pages, Math.max(page + 1, known + known / 2));
      Arrays.fill(more, known, more.length, BLANK);

      pages = more;
    }
    if (pages[page] == BLANK) {
      pages[page] = BLANK.clone();
    }
  }
}
