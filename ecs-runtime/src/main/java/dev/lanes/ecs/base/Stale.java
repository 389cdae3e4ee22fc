package dev.lanes.ecs.base;

import dev.lanes.ecs.EcsException;

/** Words the refusal of generated code that was compiled against something that has changed. */
public final class Stale {
  private Stale() {}

  public static EcsException refusal(String change) {
    return new EcsException(
        change
            + ", but code that uses it was compiled before that. Compile the game again, with a clean build.");
  }
}
