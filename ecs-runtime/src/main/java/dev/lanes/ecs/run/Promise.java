package dev.lanes.ecs.run;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import java.util.Objects;

/** The token of a spawn that waits to be merged. */
final class Promise implements Commands.Token {
  private long bits;

  static Promise of(Commands.Token token) {
    return (Promise) Objects.requireNonNull(token, "token");
  }

  /** Returns 0 until it is kept. */
  long bits() {
    return bits;
  }

  void keep(long entity) {
    bits = entity;
  }

  @Override
  public Entity entity() {
    if (bits == 0) {
      throw new EcsException(
          "This entity has no handle, as its commands have not been merged. Ask once its system, or"
              + " that system's group, has finished without an exception.");
    }
    return Handles.entity(bits);
  }
}
