package dev.lanes.ecs.slots;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Announcer;
import dev.lanes.ecs.storage.Listeners;
import java.util.List;

/** The calls that wait for a fixed world's {@code update()}. An entry is a slot and a code. */
final class FixedQueue {
  private static final int SPAWN = -1;
  private static final int DESPAWN = -2;

  private final FixedCore core;
  private final EntityBytes table;
  private final FixedIndex entityIndex;
  private final List<FixedPart<?, ?>> parts;

  /** A code from 0 is twice a component's id, plus 1 if it is removed. */
  private final LongList entries = new LongList();

  private final Announcer announcer;

  FixedQueue(FixedCore core) {
    this.core = core;
    table = core.table();
    entityIndex = core.index();
    parts = core.parts().all();
    announcer = new Announcer(core.listeners(), entries::size, core::rowsReplaced);
  }

  boolean isEmpty() {
    return entries.size() == 0;
  }

  /** Returns the new entity's slot. */
  int spawn() {
    int slot = entityIndex.promise();
    push(slot, SPAWN);
    return slot;
  }

  void despawn(int slot) {
    entityIndex.doom(slot);
    push(slot, DESPAWN);
  }

  void add(int slot, FixedPart<?, ?> part) {
    entityIndex.setPending(slot, part.bit(), true);
    part.staging().assign(slot);
    push(slot, 2 * part.id());
  }

  void remove(int slot, FixedPart<?, ?> part) {
    entityIndex.setPending(slot, part.bit(), false);
    push(slot, 2 * part.id() + 1);
  }

  void run() {
    announcer.begin(entityIndex.aliveCount());
    core.beginIteration();
    try {
      for (int next = 0; next < entries.size(); ) {
        long entry = entries.get(next++);
        apply((int) entry, (int) (entry >> 32));
        if (next == entries.size()) {
          announcer.announceGains();
        }
      }
      entries.clear();
      entityIndex.settle();
    } finally {
      core.endIteration();
      core.rowsReplaced();
    }
    announcer.end();
  }

  void discard() {
    if (!isEmpty()) {
      entries.clear();
      entityIndex.settle();
      for (int id = 0; id < parts.size(); id++) {
        parts.get(id).staging().clear();
      }
    }
  }

  private void push(int slot, int code) {
    entries.add((long) code << 32 | slot);
  }

  private void apply(int slot, int code) {
    long entity = entityIndex.handle(slot);
    if (code == SPAWN) {
      entityIndex.born(table.allocate());
      announcer.gained(Listeners.SPAWN, entity, 0);
    } else if (code == DESPAWN) {
      applyDespawn(slot, entity);
    } else if (code % 2 == 0) {
      parts.get(code / 2).attach(slot);
      announcer.gained(Listeners.gain(code / 2), entity, 0);
    } else {
      announcer.losing(Listeners.loss(code / 2), entity, 0);
      parts.get(code / 2).detach(slot);
      announcer.gained(Listeners.AFTER_LOSS, entity, 0);
    }
  }

  /** Nothing is removed until every observer has run. */
  private void applyDespawn(int slot, long entity) {
    if (!core.listeners().isEmpty()) {
      announcer.losing(Listeners.DESPAWN, entity, 0);
      List<FixedPart<?, ?>> had = core.partsOfPlaced(entity);
      for (int i = 0; i < had.size(); i++) {
        announcer.losing(Listeners.loss(had.get(i).id()), entity, 0);
      }
    }
    for (int word = 0; word < table.maskWords(); word++) {
      for (long bits = table.mask(slot, word); bits != 0; bits &= bits - 1) {
        int bit = word << 6 | Long.numberOfTrailingZeros(bits);
        if (bit != EntityBytes.ALIVE_BIT) {
          core.partOfBit(bit).detach(slot);
        }
      }
    }
    table.free(slot);
    entityIndex.freed();
  }
}
