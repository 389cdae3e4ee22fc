package dev.lanes.ecs.storage;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world's events of every type, and the count of ticks by which a replay is recognised. */
public final class Events {
  /** What a snapshot holds of them. */
  public static final class Copy {
    private final EventLog[] logs;
    private long ticks;

    Copy(Events events) {
      logs =
          events.parts.stream()
              .map(part -> new EventLog(part.log().lanes.blank(0)))
              .toArray(EventLog[]::new);
    }

    public long bytes() {
      return Arrays.stream(logs).mapToLong(EventLog::bytes).sum();
    }
  }

  /** So many events of one type in one tick would run into the stamps of the next. */
  private static final int STAMP_BITS_OF_TICK = 24;

  private final WorldSchema schema;
  private final List<EventPart<?, ?>> parts;
  private long ticks;
  private long mostTicks;

  /**
   * @param types in the order of their ids, which start at {@code firstId}
   */
  Events(Core core, WorldSchema schema, List<ComponentType<?>> types, int firstId) {
    this.schema = schema;
    parts =
        IntStream.range(0, types.size())
            .<EventPart<?, ?>>mapToObj(
                i ->
                    new EventPart<>(firstId + i, (ComponentBinding<?, ?>) types.get(i), core, this))
            .toList();
  }

  public List<EventPart<?, ?>> all() {
    return parts;
  }

  public EventPart<?, ?> of(@Nullable Class<?> type) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).binding().recordClass() == type) {
        return parts.get(i);
      }
    }
    for (ComponentType<?> other : schema.types()) {
      if (other.recordClass() == type) {
        throw Kind.of(other).misused(other.name(), Kind.EVENT);
      }
    }
    throw new EcsException(
        "%s is not an event of schema %s. Make it an @Event record, and list it in @Schema(events)."
            .formatted(type == null ? null : type.getName(), schema.name()));
  }

  @SuppressWarnings("unchecked") // a record has one binding
  public <T extends Record, P> EventPart<T, P> of(ComponentBinding<T, P> event) {
    return (EventPart<T, P>) of(event.recordClass());
  }

  public boolean isReplaying() {
    return ticks < mostTicks;
  }

  public void endReplay() {
    mostTicks = ticks;
    for (EventPart<?, ?> part : parts) {
      part.log().unhearFrom(part.log().nextStamp);
    }
  }

  public void dropRead() {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).dropRead();
    }
  }

  /** An event that nothing reads lasts to the end of the tick after its own. */
  public void endTick() {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).expire();
    }
    mostTicks = Math.max(mostTicks, ++ticks);
  }

  /** Returns whether a reader had this name. */
  public boolean forget(String system) {
    boolean wasKnown = false;
    for (EventPart<?, ?> part : parts) {
      EventLog.Reader reader = part.log().find(system);
      if (reader != null) {
        part.dropRead();
        reader.claimant = null;
        wasKnown = part.log().readers.remove(reader);
      }
    }
    return wasKnown;
  }

  /** Empties every log, for a state that has nothing to do with the one before. */
  public void reset() {
    clear();
    parts.forEach(part -> part.log().forgetUnscheduled());
    forgetHistory();
  }

  private void forgetHistory() {
    mostTicks = ticks;
    parts.forEach(part -> part.log().unhearFrom(0));
  }

  /** Drops every event, for a state that holds none. */
  public void clear() {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).log().clear();
    }
  }

  public void copyFrom(Events other) {
    Copy copy = new Copy(other);
    other.capture(copy);
    restore(copy, false);
  }

  void capture(Copy copy) {
    copy.ticks = ticks;
    for (int i = 0; i < parts.size(); i++) {
      copy.logs[i].copyFrom(parts.get(i).log());
    }
  }

  /** Another world's ticks are not this one's, so its snapshot starts no replay. */
  void restore(Copy copy, boolean isOwn) {
    long present = firstStampOfTick();
    ticks = copy.ticks;
    mostTicks = Math.max(mostTicks, ticks);
    for (int i = 0; i < parts.size(); i++) {
      EventLog log = parts.get(i).log();
      // A replayed tick may send more than it first did.
      log.hearUpTo(present);
      log.copyFrom(copy.logs[i]);
      if (isReplaying()) {
        log.unhearFrom(mostTicks << STAMP_BITS_OF_TICK);
      }
    }
    if (!isOwn) {
      forgetHistory();
    }
  }

  void trim() {
    parts.forEach(part -> part.log().trim());
  }

  long firstStampOfTick() {
    return ticks << STAMP_BITS_OF_TICK;
  }
}
