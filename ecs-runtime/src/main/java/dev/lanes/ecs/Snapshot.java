package dev.lanes.ecs;

import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.slots.FixedState;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.State;
import org.jspecify.annotations.Nullable;

/**
 * A world's state at one moment, which {@link AnyWorld#capture} fills and {@link AnyWorld#restore}
 * brings back. Keep it and capture into it again: it reuses its arrays.
 *
 * <p>It holds the handles, the free slots, the row order, every field, the singletons and the
 * edges. An {@code OBJECT} field's reference is held, not a copy of the object. Resources,
 * observers and a schedule's clock are not part of it.
 */
public final class Snapshot {
  private @Nullable State state;

  /** Makes a snapshot that holds nothing yet. */
  public Snapshot() {}

  /** Returns how many bytes a capture or a restore copies, taking a reference as 4. */
  public long byteSize() {
    return state == null ? 0 : state.byteSize() + state.events().bytes();
  }

  /** Returns a new world in this state, of the kind that it was captured from. */
  public AnyWorld toWorld() {
    AnyWorld world =
        state() instanceof FixedState
            ? new FixedWorld((FixedSchema) state().schema())
            : new World(state().schema());
    world.restore(this);
    return world;
  }

  void capture(Core core) {
    state = core.capture(state);
  }

  State state() {
    if (state == null) {
      throw new EcsException("This snapshot is empty. Call world.capture(snapshot) first.");
    }
    return state;
  }

  static {
    Internals.openSnapshots(Snapshot::state);
  }
}
