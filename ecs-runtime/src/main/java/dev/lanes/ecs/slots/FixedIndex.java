package dev.lanes.ecs.slots;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.EntityIndex;
import java.util.Arrays;

/** A fixed world's entities as the queue will leave them, over a table that it does not write. */
public final class FixedIndex extends EntityIndex {
  /** The table is right about the slot. */
  private static final byte UNTOUCHED = 0;

  /** The slot has a pending mask. */
  private static final byte TOUCHED = 1;

  /** It has one, and its spawn is still queued. */
  private static final byte UNBORN = 2;

  private final EntityBytes table;
  private final int maxEntities;
  private final int words;
  private final byte[] phases;
  private final long[] pendingMasks;
  private final LongList touched = new LongList();
  private int queuedSpawns;
  private int queuedDespawns;

  /** The slot of the last spawn that is queued. */
  private int promised;

  FixedIndex(EntityBytes table) {
    this.table = table;
    maxEntities = table.layout().maxEntities();
    words = table.maskWords();
    phases = new byte[maxEntities];
    pendingMasks = new long[maxEntities * words];
  }

  @Override
  public boolean isAlive(long entity) {
    return holdsSlot(entity) && willHave(Handles.index(entity), EntityBytes.ALIVE_BIT);
  }

  @Override
  public boolean isCurrent(long entity) {
    return isPlaced(entity) || (holdsSlot(entity) && phases[Handles.index(entity)] == UNBORN);
  }

  @Override
  public boolean isPlaced(long entity) {
    return table.has(entity, EntityBytes.ALIVE_BIT);
  }

  @Override
  public boolean wasIssued(long entity) {
    int slot = Handles.index(entity);
    int generation = Handles.generation(entity);
    return isCurrent(entity)
        || (slot >= 0
            && slot < table.used()
            && generation >= 1
            && generation < table.generation(slot));
  }

  @Override
  public int aliveCount() {
    return table.alive() + queuedSpawns - queuedDespawns;
  }

  @Override
  public int slotCount() {
    return Math.min(maxEntities, table.used() + queuedSpawns);
  }

  @Override
  public long handle(int index) {
    return Handles.bits(index, Math.max(1, table.generation(index)));
  }

  @Override
  public int firstFree() {
    return table.alive() == table.used() ? NONE : table.firstFree();
  }

  @Override
  public int nextFree(int index) {
    return index == table.lastFree() ? NONE : table.link(index);
  }

  @Override
  public boolean isRetired(int index) {
    return false;
  }

  @Override
  public void upcoming(long[] handles) {
    int slot = promised;
    for (int i = 0; i < handles.length; i++) {
      slot = slotOfSpawn(queuedSpawns + i, slot);
      handles[i] = handle(slot);
    }
  }

  public int room() {
    return maxEntities - table.alive() - queuedSpawns;
  }

  @Override
  public void checkRoom(int count) {
    int room = room();
    if (count > room) {
      throw new EcsException(
          "Cannot spawn %s: this fixed world %s. Raise maxEntities on schema %s, or despawn some and call update(), which frees their slots."
              .formatted(
                  count == 1 ? "an entity" : count + " entities",
                  room == 0
                      ? "is full, with all its " + maxEntities + " slots taken"
                      : "has " + room + " of its " + maxEntities + " slots left",
                  table.layout().schema()));
    }
  }

  /** Returns the slot of one more queued spawn, for which there is room. */
  int promise() {
    promised = slotOfSpawn(queuedSpawns++, promised);
    setPending(promised, EntityBytes.ALIVE_BIT, true);
    phases[promised] = UNBORN;
    return promised;
  }

  /** Notes that the table has allocated the oldest promised slot. */
  void born(int slot) {
    phases[slot] = TOUCHED;
    queuedSpawns--;
  }

  void doom(int slot) {
    touch(slot);
    Arrays.fill(pendingMasks, slot * words, (slot + 1) * words, 0);
    queuedDespawns++;
  }

  /** Notes that the table has freed a doomed slot. */
  void freed() {
    queuedDespawns--;
  }

  boolean willHave(int slot, int bit) {
    return phases[slot] == UNTOUCHED
        ? table.hasBit(slot, bit)
        : (pendingMasks[slot * words + (bit >>> 6)] & (1L << bit)) != 0;
  }

  void setPending(int slot, int bit, boolean value) {
    touch(slot);
    int at = slot * words + (bit >>> 6);
    pendingMasks[at] = value ? pendingMasks[at] | (1L << bit) : pendingMasks[at] & ~(1L << bit);
  }

  /** Forgets the queue, which has been applied or discarded. */
  void settle() {
    for (int i = 0; i < touched.size(); i++) {
      phases[(int) touched.get(i)] = UNTOUCHED;
    }
    touched.clear();
    queuedSpawns = 0;
    queuedDespawns = 0;
  }

  /** Follows {@link EntityBytes#allocate}, given the slot of the spawn before. */
  private int slotOfSpawn(int position, int previous) {
    int unused = maxEntities - table.used();
    if (position < unused) {
      return table.used() + position;
    }
    return position == unused ? table.firstFree() : table.link(previous);
  }

  private void touch(int slot) {
    if (phases[slot] == UNTOUCHED) {
      touched.add(slot);
      phases[slot] = TOUCHED;
      for (int word = 0; word < words; word++) {
        pendingMasks[slot * words + word] = table.mask(slot, word);
      }
    }
  }

  private boolean holdsSlot(long entity) {
    int slot = Handles.index(entity);
    return slot >= 0 && slot < maxEntities && handle(slot) == entity;
  }
}
