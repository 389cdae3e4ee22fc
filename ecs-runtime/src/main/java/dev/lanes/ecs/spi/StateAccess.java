package dev.lanes.ecs.spi;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.slots.EntityBytes;
import dev.lanes.ecs.slots.StateCheck;
import java.nio.ByteBuffer;

/** What a generated layout's static accessors do on a buffer that holds a fixed world's bytes. */
public final class StateAccess {
  private StateAccess() {}

  /**
   * Returns the bytes from the buffer's position to its limit, or refuses their length or header.
   */
  public static Memory open(ByteBuffer state, FixedLayout layout) {
    Memory memory = new Memory(state);
    StateCheck.checkHeader(memory, layout);
    return memory;
  }

  /** Returns whether an entity is alive and has the component with this bit, which may be 0. */
  public static boolean has(Memory memory, FixedLayout layout, long entity, int bit) {
    return new EntityBytes(memory, layout).has(entity, bit);
  }

  /** Returns the row of an entity's component, or refuses one that it lacks. */
  public static int find(Memory memory, FixedLayout layout, long entity, int bit, Rows rows) {
    if (!has(memory, layout, entity, bit)) {
      throw new EcsException(
          "Cannot read or write %s of %s: it %s first."
              .formatted(
                  rows.componentName(),
                  Entity.of(entity),
                  has(memory, layout, entity, 0)
                      ? "lacks that component. Check has"
                      : "is not alive in this state. Check isAlive"));
    }
    return Handles.index(entity);
  }

  /** Returns what names a component in the refusal of a value. */
  public static Rows named(String component) {
    return new Named(component);
  }

  private record Named(String componentName) implements Rows {
    @Override
    public long entityAt(int row) {
      return 0;
    }
  }
}
