package dev.lanes.ecs.storage;

import dev.lanes.ecs.WorldSchema;

/** What a snapshot holds of one world. */
public abstract class State {
  private final WorldSchema schema;
  private final long origin;
  private final Events.Copy events;

  /** How many captures its world had made with this one. */
  long number;

  protected State(Core core) {
    schema = core.schema();
    origin = core.serial();
    events = new Events.Copy(core.events());
  }

  public final WorldSchema schema() {
    return schema;
  }

  /** Returns whether it was captured from this very world, and so shares its numbering. */
  public final boolean isOf(Core core) {
    return origin == core.serial();
  }

  public abstract long byteSize();

  public final Events.Copy events() {
    return events;
  }
}
