package dev.lanes.ecs.storage;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import java.util.function.Function;

/** Lets the runtime's other packages reach into a world or a snapshot, which users cannot. */
@SuppressWarnings("NullAway.Init") // each class sets its opener before it has an instance
public final class Internals {
  private static Function<AnyWorld, Core> worldOpener;
  private static Function<Snapshot, State> snapshotOpener;

  private Internals() {}

  public static void open(Function<AnyWorld, Core> opener) {
    worldOpener = opener;
  }

  public static void openSnapshots(Function<Snapshot, State> opener) {
    snapshotOpener = opener;
  }

  public static Core core(AnyWorld world) {
    return worldOpener.apply(world);
  }

  public static Storage storage(World world) {
    return (Storage) core(world);
  }

  public static State state(Snapshot snapshot) {
    return snapshotOpener.apply(snapshot);
  }
}
