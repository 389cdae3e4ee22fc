package dev.lanes.ecs.storage;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Sends;
import java.util.List;
import java.util.stream.IntStream;

/** The events of one type, in either kind of world. They belong to no entity. */
public final class EventPart<T extends Record, P> extends Part<T, P> {
  /** The reader that stands for time, when there is no other. No system can have its name. */
  private static final String TICKS = "(ticks)";

  private final Events events;
  private final LaneSet<P> lanes;
  private final EventLog log;
  private int openReaders;

  EventPart(int id, ComponentBinding<T, P> binding, Core core, Events events) {
    super(id, binding, core);
    this.events = events;
    lanes = staging().defaults().blank(0);
    log = new EventLog(lanes);
  }

  /** Returns where a sender writes if its events join the log at once. */
  public Sends<P> sends(Core core) {
    return new Sends<>() {
      @Override
      public int open() {
        requireUnshared(core);
        staging().reserve(1);
        return 0;
      }

      @Override
      public P pool() {
        return staging().lanes().pool();
      }

      @Override
      public void commit() {
        sendDraft();
      }
    };
  }

  public void send(Core core, Record event) {
    requireUnshared(core);
    staging().draft(NOBODY, event);
    sendDraft();
  }

  /** Refuses if so many more would put a reader past the limit. */
  public void checkRoom(int more) {
    if ((long) log.size - log.firstKept() + more <= binding().eventLimit()) {
      return;
    }
    for (int i = 0; i < log.readers.size(); i++) {
      EventLog.Reader reader = log.readers.get(i);
      if (reader.claimant != null && more > binding().eventLimit()) {
        throw new EcsException(
            "Cannot send %d of %s at once, since the limit is %d. Send fewer in one run, or raise @Event(limit)."
                .formatted(more, binding().name(), binding().eventLimit()));
      }
      if (reader.claimant != null && isPastLimit(reader, more)) {
        throw new EcsException(
            ("Cannot send %d more of %s: %s has %d unread, and the limit is %d. Run that reader more often, pause its"
                    + " senders with it, call world.forgetReader(\"%3$s\") if it is gone, or raise @Event(limit).")
                .formatted(
                    more,
                    binding().name(),
                    reader.name,
                    log.size - reader.next,
                    binding().eventLimit()));
      }
    }
  }

  /** Adds copies of some rows, for which there is room. */
  public void append(LaneSet<?> from, int fromRow, int count) {
    add(from, fromRow, count);
    if (log.size - log.firstKept() > binding().eventLimit()) {
      // A reader that a save names, but this program has never had.
      log.readers.removeIf(this::isAbandoned);
      log.first = Math.max(log.firstUnread(), log.size - binding().eventLimit());
    }
  }

  /** Adds the events of a save, which all count however many they are. */
  public void add(LaneSet<?> from, int fromRow, int count) {
    log.reserve(count, openReaders == 0);
    lanes.copyRange(from, fromRow, log.size, count);
    log.nextStamp = Math.max(log.nextStamp, events.firstStampOfTick());
    for (int i = 0; i < count; i++) {
      log.stamps[log.size++] = log.nextStamp++;
    }
  }

  /** Puts a reader of a save back at its place. */
  public void resume(String system, long read) {
    // Events may have been taken out of the file, by hand or by a migration.
    int place = (int) Math.min(read, log.size);
    if (system.equals(TICKS)) {
      log.aged = place;
    } else {
      log.findOrAdd(system).next = place;
    }
  }

  /** Returns new records of the events that some reader has yet to see. */
  public List<T> unread() {
    return IntStream.range(log.firstUnread(), log.size)
        .mapToObj(row -> binding().load(lanes.pool(), row))
        .toList();
  }

  /** Returns a way for one system to read. It is known as a reader from then on. */
  public Cursor cursor(String system, Object claimant, boolean skipsReplays) {
    Cursor cursor = new Cursor(system, claimant, skipsReplays);
    cursor.claim();
    return cursor;
  }

  @Override
  public void visit(long owner, Visitor visitor) {
    if (owner != NOBODY) {
      return;
    }
    int unread = log.firstUnread();
    for (int row = unread; row < log.size; row++) {
      visitor.row(this, NOBODY, NOBODY, lanes, row);
    }
    for (EventLog.Reader reader : log.readers) {
      if (reader.isShared) {
        visitor.reader(this, reader.name, reader.next - unread);
      }
    }
    if (!log.hasSharedReader() && log.aged > unread) {
      visitor.reader(this, TICKS, log.aged - unread);
    }
  }

  @Override
  public boolean has(long entity) {
    return false;
  }

  @Override
  public boolean holds(long owner, long target) {
    return false;
  }

  @Override
  public Record get(long owner) {
    throw hasNoOwner();
  }

  @Override
  public void set(long owner, Record value) {
    throw hasNoOwner();
  }

  @Override
  public LaneSet<?> lanesOf(long owner) {
    return lanes;
  }

  @Override
  public int rowOf(long owner, long target) {
    throw hasNoOwner();
  }

  @Override
  public ChangeBits changesOf(long entity) {
    throw hasNoOwner();
  }

  @Override
  public int changeRowOf(long entity) {
    throw hasNoOwner();
  }

  @Override
  public long bytes() {
    return log.bytes();
  }

  @Override
  public void keep(long owner) {
    // A visitor writes to the log itself.
  }

  @Override
  public void checkFits(LaneSet<?> other, int row, long entity) {
    // Even a fixed world keeps it in lanes.
  }

  EventLog log() {
    return log;
  }

  /** Lets go of what every reader has seen. A reader that comes later starts after that. */
  void dropRead() {
    log.first = log.firstUnread();
  }

  /** At the end of a tick with no reader to wait for, drops those that were sent before it. */
  void expire() {
    if (log.hasSharedReader()) {
      log.aged = 0;
    } else {
      log.first = Math.max(log.first, log.aged);
      log.aged = log.size;
    }
  }

  private void sendDraft() {
    try {
      checkRoom(1);
      append(staging().lanes(), 0, 1);
    } finally {
      staging().discardDraft();
    }
  }

  private boolean isAbandoned(EventLog.Reader reader) {
    return reader.claimant == null && isPastLimit(reader, 0);
  }

  private boolean isPastLimit(EventLog.Reader reader, int more) {
    return (long) log.size - reader.next + more > binding().eventLimit();
  }

  private void requireUnshared(Core core) {
    if (core.isShared()) {
      throw new EcsException(
          "Cannot send %s on the world in a parallel system, or in a job that has declared its access. Take its sender as a parameter instead."
              .formatted(binding().name()));
    }
  }

  private EcsException hasNoOwner() {
    return Kind.EVENT.misused(binding().name(), Kind.COMPONENT);
  }

  /** One run after another of a system that reads. */
  public final class Cursor {
    private final String system;
    private final Object claimant;
    private final boolean skipsReplays;
    private EventLog.Reader reader = new EventLog.Reader("", 0);
    private int end;

    private Cursor(String system, Object claimant, boolean skipsReplays) {
      this.system = system;
      this.claimant = claimant;
      this.skipsReplays = skipsReplays;
    }

    /** Starts on the events so far. Those sent from now on are for its next run. */
    public void open(boolean isAlone) {
      claim();
      if (isAlone && !skipsReplays) {
        dropRead();
      }
      end = log.size;
      openReaders++;
    }

    /** Makes its reader one that no restore or load forgets. */
    public void schedule() {
      reader.isScheduled = true;
    }

    /**
     * Counts all that was sent since a restore as unheard, unless the ticks that it took back have
     * been run again. For a reader that runs only once any replay is over.
     */
    public void hearSinceRewind() {
      claim();
      if (events.isReplaying() || events.firstStampOfTick() == 0) {
        reader.heard = Math.min(reader.heard, reader.rewoundTo - 1);
      }
      reader.rewoundTo = Long.MAX_VALUE;
    }

    public P pool() {
      return lanes.pool();
    }

    /** Returns the row of the next event, or -1. */
    public int take() {
      while (reader.next < end) {
        int row = reader.next++;
        if (!skipsReplays) {
          return row;
        }
        if (log.stamps[row] > reader.heard) {
          reader.heard = log.stamps[row];
          return row;
        }
      }
      return -1;
    }

    public void close() {
      openReaders--;
    }

    /** Again for each run, since the reader may have been forgotten. */
    @SuppressWarnings("ReferenceEquality")
    private void claim() {
      if (reader.claimant == claimant) {
        return;
      }
      Object known = log.findOrAdd(system).claimant;
      if (known != null && known != claimant) {
        throw new EcsException(
            "Two systems named %s read %s, so a save could not tell them apart. Rename one."
                .formatted(system, binding().name()));
      }
      reader = log.findOrAdd(system);
      reader.claimant = claimant;
      reader.isShared = !skipsReplays;
    }
  }
}
