package dev.lanes.ecs.base;

import dev.lanes.ecs.Entity;
import java.util.Objects;

/** The parts of an entity's bits. */
public final class Handles {
  /** The most slots that a world can have. Loading uses the indexes above for its own ends. */
  public static final int MAX_SLOTS = (Integer.MAX_VALUE - 8) / 4;

  private Handles() {}

  public static long bits(int index, int generation) {
    return (long) generation << 32 | Integer.toUnsignedLong(index);
  }

  public static int index(long entity) {
    return (int) entity;
  }

  public static int generation(long entity) {
    return (int) (entity >>> 32);
  }

  /** Returns the handle for bits that are known not to be 0. */
  public static Entity entity(long bits) {
    return Objects.requireNonNull(Entity.of(bits));
  }
}
