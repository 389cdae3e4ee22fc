package dev.lanes.ecs.run;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.storage.EventPart;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the commands of a scheduled job until its turn to merge. */
public final class Outbox {
  private static final ThreadLocal<@Nullable Outbox> CURRENT = new ThreadLocal<>();

  private final List<CommandBuffer> buffers = new ArrayList<>();

  /** Makes it the current thread's, or leaves that with none, and returns the one before. */
  public static @Nullable Outbox swap(@Nullable Outbox outbox) {
    Outbox before = CURRENT.get();
    CURRENT.set(outbox);
    return before;
  }

  public void merge(Failures failures) {
    try {
      for (int i = 0; i < buffers.size(); i++) {
        buffers.get(i).merge(failures);
      }
    } finally {
      discard();
    }
  }

  public void discard() {
    for (int i = 0; i < buffers.size(); i++) {
      buffers.get(i).release();
    }
    buffers.clear();
  }

  /** Returns the current thread's. */
  static Outbox current() {
    Outbox outbox = CURRENT.get();
    if (outbox == null) {
      throw new EcsException(
          "A system that takes Commands or a sender was called from a parallel one, where its calls have no"
              + " order. Call it outside, or pass the outer system's Commands to a plain method.");
    }
    return outbox;
  }

  /** Sends the events in its buffers, or refuses them all. */
  void deliverEvents(List<EventPart<?, ?>> types) {
    for (int i = 0; i < types.size(); i++) {
      int count = count(types.get(i));
      // Another thread may be reading a type that this system doesn't send.
      if (count > 0) {
        types.get(i).checkRoom(count);
      }
    }
    for (int i = 0; i < buffers.size(); i++) {
      List<BufferedSends<?>> sends = buffers.get(i).sends();
      for (int s = 0; s < sends.size(); s++) {
        sends.get(s).deliver();
      }
    }
  }

  void post(CommandBuffer buffer) {
    buffers.add(buffer);
  }

  void takeFrom(Outbox other) {
    for (int i = 0; i < other.buffers.size(); i++) {
      buffers.add(other.buffers.get(i));
    }
    other.buffers.clear();
  }

  @SuppressWarnings("ReferenceEquality")
  private int count(EventPart<?, ?> type) {
    int count = 0;
    for (int i = 0; i < buffers.size(); i++) {
      List<BufferedSends<?>> sends = buffers.get(i).sends();
      for (int s = 0; s < sends.size(); s++) {
        count += sends.get(s).part() == type ? sends.get(s).count() : 0;
      }
    }
    return count;
  }
}
