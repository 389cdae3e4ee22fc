package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.lanes.LaneSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The events of one type that may still be read, oldest first, and where each reader has got to.
 */
final class EventLog {
  /** A system that reads the log. */
  static final class Reader {
    final String name;

    /** Null until a system of this program has run or been scheduled under the name. */
    @Nullable Object claimant;

    /** Whether a schedule has it, and so knows it before it runs. */
    boolean isScheduled;

    /** One that skips replays is not part of the world's state, as only some peers may have it. */
    boolean isShared = true;

    int next;

    /** The stamp of the newest event that it has ever taken. No restore takes that back. */
    long heard = -1;

    /** The stamp that the next event had just after the latest restore. */
    long rewoundTo = Long.MAX_VALUE;

    Reader(String name, int next) {
      this.name = name;
      this.next = next;
    }

    boolean outlastsRestore() {
      return claimant != null && (isScheduled || !isShared);
    }
  }

  final LaneSet<?> lanes;

  /** In the order of their names. */
  final List<Reader> readers = new ArrayList<>();

  /** Rising numbers, which begin with the tick in which each was sent. */
  long[] stamps = {};

  long nextStamp;

  /** Where a new reader starts. Some from here on may have been read by all that are known. */
  int first;

  /** With no shared reader, the end of those that were sent before this tick. */
  int aged;

  int size;

  EventLog(LaneSet<?> lanes) {
    this.lanes = lanes;
  }

  /** Returns the first row that some shared reader, or else a new one, has yet to read. */
  int firstUnread() {
    int unread = Integer.MAX_VALUE;
    for (int i = 0; i < readers.size(); i++) {
      unread = readers.get(i).isShared ? Math.min(unread, readers.get(i).next) : unread;
    }
    return unread == Integer.MAX_VALUE ? first : unread;
  }

  /** Returns the first row that anything may still need. */
  int firstKept() {
    int kept = first;
    for (int i = 0; i < readers.size(); i++) {
      kept = Math.min(kept, readers.get(i).next);
    }
    return kept;
  }

  boolean hasSharedReader() {
    for (int i = 0; i < readers.size(); i++) {
      if (readers.get(i).isShared) {
        return true;
      }
    }
    return false;
  }

  @Nullable Reader find(String name) {
    int position = position(name);
    return position < readers.size() && readers.get(position).name.equals(name)
        ? readers.get(position)
        : null;
  }

  Reader findOrAdd(String name) {
    Reader reader = find(name);
    if (reader == null) {
      reader = new Reader(name, first);
      readers.add(position(name), reader);
    }
    return reader;
  }

  /**
   * @param mayMove false while a loop is going through the rows
   */
  void reserve(int more, boolean mayMove) {
    if (more <= stamps.length - size) {
      return;
    }
    if (mayMove) {
      moveToFront();
    }
    // Half empty at least, so that moving costs a constant for each event.
    if (2L * ((long) size + more) > stamps.length) {
      resize(
          Capacity.grown(
              stamps.length,
              Math.min(2L * ((long) size + more), lanes.maxRows()),
              lanes.maxRows()));
    }
  }

  void trim() {
    moveToFront();
    resize(size);
  }

  void clear() {
    lanes.release(0, size);
    size = 0;
    first = 0;
    aged = 0;
    for (int i = readers.size() - 1; i >= 0; i--) {
      readers.get(i).next = 0;
      if (readers.get(i).claimant == null) {
        readers.remove(i);
      }
    }
  }

  /**
   * Takes another's events and places. A reader that the other lacks starts as a new one would, or
   * is forgotten if only its having run made it known.
   */
  void copyFrom(EventLog other) {
    int start = other.firstKept();
    lanes.release(0, size);
    size = 0;
    if (stamps.length < other.size - start) {
      resize(Capacity.grown(stamps.length, other.size - start, lanes.maxRows()));
    }
    size = other.size - start;
    first = other.first - start;
    aged = Math.max(0, other.aged - start);
    nextStamp = other.nextStamp;
    lanes.copyRange(other.lanes, start, 0, size);
    System.arraycopy(other.stamps, start, stamps, 0, size);
    for (int i = readers.size() - 1; i >= 0; i--) {
      Reader reader = readers.get(i);
      reader.next = first;
      reader.rewoundTo = nextStamp;
      if (!reader.outlastsRestore() && other.find(reader.name) == null) {
        readers.remove(i).claimant = null;
      }
    }
    for (int i = 0; i < other.readers.size(); i++) {
      Reader source = other.readers.get(i);
      Reader reader = findOrAdd(source.name);
      reader.next = source.next - start;
      reader.isShared = reader.claimant == null ? source.isShared : reader.isShared;
    }
  }

  /** Forgets the readers that a new world with the same schedules would not know. */
  void forgetUnscheduled() {
    for (int i = readers.size() - 1; i >= 0; i--) {
      if (!readers.get(i).outlastsRestore()) {
        readers.remove(i).claimant = null;
      }
    }
  }

  /** Counts as heard all that came before a stamp, except what a reader has yet to take. */
  void hearUpTo(long stamp) {
    for (int i = 0; i < readers.size(); i++) {
      Reader reader = readers.get(i);
      reader.heard =
          Math.max(
              reader.heard, Math.min(stamp, reader.next < size ? stamps[reader.next] : stamp) - 1);
    }
  }

  /** Counts as unheard all that comes from a stamp on. */
  void unhearFrom(long stamp) {
    for (int i = 0; i < readers.size(); i++) {
      readers.get(i).heard = Math.min(readers.get(i).heard, stamp - 1);
    }
  }

  long bytes() {
    return lanes.bytes() + (long) Long.BYTES * stamps.length;
  }

  private int position(String name) {
    int position = 0;
    while (position < readers.size() && readers.get(position).name.compareTo(name) < 0) {
      position++;
    }
    return position;
  }

  private void moveToFront() {
    int dropped = firstKept();
    lanes.copyRange(lanes, dropped, 0, size - dropped);
    lanes.release(size - dropped, size);
    System.arraycopy(stamps, dropped, stamps, 0, size - dropped);
    size -= dropped;
    first -= dropped;
    aged = Math.max(0, aged - dropped);
    for (int i = 0; i < readers.size(); i++) {
      readers.get(i).next -= dropped;
    }
  }

  private void resize(int capacity) {
    long[] resized = Arrays.copyOf(stamps, capacity);
    lanes.resize(capacity, size);
    stamps = resized;
  }
}
