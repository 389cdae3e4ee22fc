package dev.lanes.ecs.storage;

import dev.lanes.ecs.World;
import java.util.function.Function;

/** Lets the runtime's other packages reach a world's storage, which users cannot. */
public final class Internals {
  @SuppressWarnings("NullAway.Init") // World sets it before any world exists
  private static Function<World, Storage> opener;

  private Internals() {}

  public static void open(Function<World, Storage> worldToStorage) {
    opener = worldToStorage;
  }

  public static Storage storage(World world) {
    return opener.apply(world);
  }
}
