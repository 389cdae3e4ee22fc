package dev.lanes.ecs.slots;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;

/** The header and the entity table in a fixed world's bytes, and the allocator that they make. */
public final class EntityBytes {
  /** "LNFX". */
  static final int MAGIC = 0x58464E4C;

  static final int VERSION = 1;

  static final int MAGIC_AT = 0;
  static final int VERSION_AT = 4;
  static final int HASH_AT = 8;
  static final int ALIVE_BIT = 0;

  private static final int ALIVE_AT = 16;
  private static final int USED_AT = 20;
  private static final int FIRST_FREE_AT = 24;
  private static final int LAST_FREE_AT = 28;

  private final Memory memory;
  private final FixedLayout layout;

  public EntityBytes(Memory memory, FixedLayout layout) {
    this.memory = memory;
    this.layout = layout;
  }

  /** Returns how many slots have ever held an entity. */
  public int used() {
    return memory.getInt(USED_AT);
  }

  /** Returns a slot's generation, which is 0 if it has never been used. */
  public int generation(int slot) {
    return Short.toUnsignedInt(memory.getShort(layout.generations() + slot * Short.BYTES));
  }

  /** Returns whether the handle holds its slot, and that slot's mask has a bit. */
  public boolean has(long entity, int bit) {
    int slot = Handles.index(entity);
    return slot >= 0
        && slot < layout.maxEntities()
        && generation(slot) == Handles.generation(entity)
        && hasBit(slot, bit);
  }

  Memory memory() {
    return memory;
  }

  public FixedLayout layout() {
    return layout;
  }

  int alive() {
    return memory.getInt(ALIVE_AT);
  }

  int firstFree() {
    return memory.getInt(FIRST_FREE_AT);
  }

  int lastFree() {
    return memory.getInt(LAST_FREE_AT);
  }

  int link(int slot) {
    return Short.toUnsignedInt(memory.getShort(layout.links() + slot * Short.BYTES));
  }

  int maskAt(int slot) {
    return layout.masks() + slot * layout.maskBytes();
  }

  int maskWords() {
    return (layout.maskBytes() + Long.BYTES - 1) / Long.BYTES;
  }

  /** Returns 64 bits of a slot's mask. */
  long mask(int slot, int word) {
    int bytes = Math.min(Long.BYTES, layout.maskBytes());
    return memory.get(maskAt(slot) + word * Long.BYTES, bytes) & (-1L >>> (64 - 8 * bytes));
  }

  boolean hasBit(int slot, int bit) {
    return (memory.getByte(maskAt(slot) + (bit >>> 3)) & (1 << (bit & 7))) != 0;
  }

  public void setBit(int slot, int bit, boolean value) {
    int at = maskAt(slot) + (bit >>> 3);
    int flag = 1 << (bit & 7);
    memory.putByte(at, (byte) (value ? memory.getByte(at) | flag : memory.getByte(at) & ~flag));
  }

  /** Writes the header of an empty world to bytes that are all zero. */
  public void format() {
    memory.putInt(MAGIC_AT, MAGIC);
    memory.putInt(VERSION_AT, VERSION);
    memory.putLong(HASH_AT, layout.hash());
  }

  /** Brings the next slot to life, with no components. There must be one. */
  int allocate() {
    int slot = used();
    if (slot < layout.maxEntities()) {
      appendAlive(1);
      return slot;
    }
    slot = firstFree();
    memory.putInt(FIRST_FREE_AT, link(slot));
    setLink(slot, 0);
    if (slot == lastFree()) {
      memory.putInt(LAST_FREE_AT, 0);
    }
    revive(slot);
    return slot;
  }

  /** Brings the first unused slot to life with this generation. */
  public void appendAlive(int generation) {
    int slot = used();
    memory.putInt(USED_AT, slot + 1);
    setGeneration(slot, generation);
    revive(slot);
  }

  /** Frees a live slot whose rows have been zeroed. */
  public void free(int slot) {
    free(slot, generation(slot) % References.MAX_GENERATION + 1);
  }

  /** As {@link #free(int)}, with the generation that it will issue next. */
  public void free(int slot, int generation) {
    if (alive() == used()) {
      memory.putInt(FIRST_FREE_AT, slot);
    } else {
      setLink(lastFree(), slot);
    }
    memory.putInt(LAST_FREE_AT, slot);
    memory.putInt(ALIVE_AT, alive() - 1);
    memory.clear(maskAt(slot), layout.maskBytes());
    setGeneration(slot, generation);
  }

  private void revive(int slot) {
    memory.putInt(ALIVE_AT, alive() + 1);
    setBit(slot, ALIVE_BIT, true);
  }

  private void setGeneration(int slot, int generation) {
    memory.putShort(layout.generations() + slot * Short.BYTES, (short) generation);
  }

  private void setLink(int slot, int next) {
    memory.putShort(layout.links() + slot * Short.BYTES, (short) next);
  }
}
