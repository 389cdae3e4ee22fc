package dev.lanes.ecs.run;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.storage.Core;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the calls of a scheduled job until its turn to merge. */
public final class Outbox {
  private static final ThreadLocal<@Nullable Outbox> CURRENT = new ThreadLocal<>();

  private final List<Call> calls = new ArrayList<>();

  /** Makes it the current thread's, or leaves that with none, and returns the one before. */
  public static @Nullable Outbox swap(@Nullable Outbox outbox) {
    Outbox before = CURRENT.get();
    CURRENT.set(outbox);
    return before;
  }

  public void merge(Core core, Failures failures) {
    try {
      Call.mergeAll(calls, core, failures);
    } finally {
      discard();
    }
  }

  public void discard() {
    calls.clear();
  }

  static void post(List<Call> calls) {
    Outbox outbox = CURRENT.get();
    if (outbox == null) {
      throw new EcsException(
          "A system that takes Commands was called from a parallel one, where its calls have no"
              + " order. Call it outside, or pass the outer system's Commands to a plain method.");
    }
    outbox.calls.addAll(calls);
  }
}
