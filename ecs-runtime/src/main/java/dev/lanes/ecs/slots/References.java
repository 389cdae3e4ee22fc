package dev.lanes.ecs.slots;

import dev.lanes.ecs.base.Handles;

/** Entity references as a fixed world holds them: 16 bits of generation above 16 of slot. */
public final class References {
  public static final int MAX_GENERATION = 0xFFFF;

  private References() {}

  public static boolean fits(long entity) {
    return (entity & ~0xFFFF_0000_FFFFL) == 0 && (entity == 0 || Handles.generation(entity) != 0);
  }

  public static int pack(long entity) {
    return Handles.generation(entity) << 16 | Handles.index(entity);
  }

  public static long unpack(int reference) {
    return Handles.bits(reference & 0xFFFF, reference >>> 16);
  }
}
