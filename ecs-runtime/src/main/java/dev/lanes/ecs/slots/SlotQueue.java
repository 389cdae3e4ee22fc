package dev.lanes.ecs.slots;

import dev.lanes.ecs.storage.Announcer;
import dev.lanes.ecs.storage.Listeners;
import dev.lanes.ecs.storage.LongList;
import java.util.List;

/** The calls that wait for a fixed world's {@code update()}. An entry is a slot and a code. */
final class SlotQueue {
  private static final int SPAWN = -1;
  private static final int DESPAWN = -2;

  private final FixedCore core;
  private final SlotTable table;
  private final SlotRoster roster;
  private final List<SlotStore<?, ?>> stores;

  /** A code from 0 is twice a component's id, plus 1 if it is removed. */
  private final LongList entries = new LongList();

  private final Announcer announcer;

  SlotQueue(FixedCore core) {
    this.core = core;
    table = core.table();
    roster = core.index();
    stores = core.components().all();
    announcer = new Announcer(core.listeners(), entries::size, core::rowsReplaced);
  }

  boolean isEmpty() {
    return entries.size() == 0;
  }

  /** Returns the new entity's slot. */
  int spawn() {
    int slot = roster.promise();
    push(slot, SPAWN);
    return slot;
  }

  void despawn(int slot) {
    roster.doom(slot);
    push(slot, DESPAWN);
  }

  void add(int slot, SlotStore<?, ?> store) {
    roster.setPending(slot, store.bit(), true);
    push(slot, 2 * store.id());
  }

  void remove(int slot, SlotStore<?, ?> store) {
    roster.setPending(slot, store.bit(), false);
    push(slot, 2 * store.id() + 1);
  }

  void run() {
    announcer.begin(roster.aliveCount());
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
      roster.settle();
    } finally {
      core.endIteration();
      core.rowsReplaced();
    }
    announcer.end();
  }

  void discard() {
    if (!isEmpty()) {
      entries.clear();
      roster.settle();
      for (int id = 0; id < stores.size(); id++) {
        stores.get(id).staging().clear();
      }
    }
  }

  private void push(int slot, int code) {
    entries.add((long) code << 32 | slot);
  }

  private void apply(int slot, int code) {
    long entity = roster.handle(slot);
    if (code == SPAWN) {
      roster.born(table.allocate());
      announcer.gained(Listeners.SPAWN, entity, 0);
    } else if (code == DESPAWN) {
      applyDespawn(slot, entity);
    } else if (code % 2 == 0) {
      stores.get(code / 2).attach(slot);
      announcer.gained(Listeners.gain(code / 2), entity, 0);
    } else {
      announcer.losing(Listeners.loss(code / 2), entity, 0);
      stores.get(code / 2).detach(slot);
    }
  }

  /** Nothing is removed until every observer has run. */
  private void applyDespawn(int slot, long entity) {
    if (!core.listeners().isEmpty()) {
      announcer.losing(Listeners.DESPAWN, entity, 0);
      List<SlotStore<?, ?>> had = core.storesOfPlaced(entity);
      for (int i = 0; i < had.size(); i++) {
        announcer.losing(Listeners.loss(had.get(i).id()), entity, 0);
      }
    }
    for (int word = 0; word < table.maskWords(); word++) {
      for (long bits = table.mask(slot, word); bits != 0; bits &= bits - 1) {
        int bit = word << 6 | Long.numberOfTrailingZeros(bits);
        if (bit != SlotTable.ALIVE_BIT) {
          core.storeOfBit(bit).detach(slot);
        }
      }
    }
    table.free(slot);
    roster.freed();
  }
}
