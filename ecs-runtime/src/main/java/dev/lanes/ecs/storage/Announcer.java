package dev.lanes.ecs.storage;

import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.LongList;
import java.util.function.LongSupplier;

/** Tells observers of the changes of one update, and stops a chain that would not end. */
public final class Announcer {
  /** The calls that observers may queue in one update, beyond so many for each entity and call. */
  private static final long SPARE_CALLS = 1_000_000;

  private static final long CALLS_EACH = 16;

  private final Listeners listeners;
  private final LongSupplier queued;
  private final Runnable beforeEach;
  private final Failures failures = new Failures();

  /** Gains that observers have yet to hear of: a topic, an entity and a target for each. */
  private final LongList gains = new LongList();

  /** The queue entries that observers may still add. Below 0, they are no longer called. */
  private long allowance;

  /**
   * {@code queued} gives the size of the queue, and {@code beforeEach} runs before observers do.
   */
  public Announcer(Listeners listeners, LongSupplier queued, Runnable beforeEach) {
    this.listeners = listeners;
    this.queued = queued;
    this.beforeEach = beforeEach;
  }

  public void begin(int entities) {
    allowance = SPARE_CALLS + CALLS_EACH * (entities + queued.getAsLong());
  }

  /** Notes a gain that has been applied. {@code target} is 0 unless it is of an edge. */
  public void gained(int topic, long entity, long target) {
    if (listeners.isObserved(topic)) {
      gains.add(topic);
      gains.add(entity);
      gains.add(target);
    }
  }

  public void announceGains() {
    for (int i = 0; i < gains.size(); i += 3) {
      announce((int) gains.get(i), gains.get(i + 1), gains.get(i + 2));
    }
    gains.clear();
  }

  /** Announces a loss that is about to be applied, after the gains before it. */
  public void losing(int topic, long entity, long target) {
    announceGains();
    announce(topic, entity, target);
  }

  /** Throws what the first observer to fail did. */
  public void end() {
    failures.rethrow();
  }

  private void announce(int topic, long entity, long target) {
    if (allowance >= 0 && listeners.isObserved(topic)) {
      long before = queued.getAsLong();
      beforeEach.run();
      listeners.notify(topic, entity, target, failures);
      allowance -= queued.getAsLong() - before;
      if (allowance < 0) {
        failures.add(Refusals.endlessChain(entity));
      }
    }
  }
}
