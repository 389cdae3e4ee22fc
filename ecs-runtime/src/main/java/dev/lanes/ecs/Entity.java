package dev.lanes.ecs;

import org.jspecify.annotations.Nullable;

/**
 * A handle to an entity: the index of a slot, and the generation of that slot when the entity was
 * spawned. A handle that outlives its entity is stale, and never reaches the slot's next owner.
 *
 * <p>A handle belongs to the world that issued it, and to worlds loaded from that one. Hot code can
 * keep {@link #bits()} instead, which needs no object.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class Entity implements Comparable<Entity> {
  private final long bits;

  private Entity(long bits) {
    this.bits = bits;
  }

  /** Returns the handle with these {@link #bits()}, or null for 0. */
  public static @Nullable Entity of(long bits) {
    return bits == 0 ? null : new Entity(bits);
  }

  /** Returns the handle with this index and generation. Generations start at 1. */
  public static Entity of(int index, int generation) {
    if (index < 0 || generation < 1) {
      throw new EcsException(
          "No entity has index "
              + index
              + " and generation "
              + generation
              + ". Indexes start at 0 and generations at 1.");
    }
    return new Entity((long) generation << 32 | index);
  }

  /** Returns the {@link #bits()} of a handle, or 0 for null. */
  public static long bitsOf(@Nullable Entity entity) {
    return entity == null ? 0 : entity.bits;
  }

  /** Returns the generation in the high 32 bits and the index in the low 32. Never 0. */
  public long bits() {
    return bits;
  }

  /** Returns the slot, which no other live entity has. */
  public int index() {
    return (int) bits;
  }

  /** Returns how many entities have had this slot, this one included. */
  public int generation() {
    return (int) (bits >>> 32);
  }

  /** Orders by index, then by generation. */
  @Override
  public int compareTo(Entity other) {
    int byIndex = Integer.compare(index(), other.index());
    return byIndex != 0 ? byIndex : Integer.compare(generation(), other.generation());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entity entity && bits == entity.bits;
  }

  @Override
  public int hashCode() {
    // Long.hashCode would XOR two small numbers, and so collide often.
    return index() + generation() * 0x9E3779B9;
  }

  /** Returns {@code Entity[7v2]} for index 7 and generation 2. */
  @Override
  public String toString() {
    return "Entity[" + index() + "v" + generation() + "]";
  }
}
