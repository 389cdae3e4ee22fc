package dev.lanes.ecs.tooling;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.state.image.Recipe;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;
import java.util.List;

/** Calls on a whole world. */
public final class Worlds {
  private Worlds() {}

  /** Returns an empty world with the schema and resources of another, so its codecs work too. */
  public static World emptyLike(AnyWorld world) {
    World empty = new World(world.schema());
    Internals.core(empty).resources().putAll(Internals.core(world).resources());
    return empty;
  }

  /**
   * Queues clones of distinct entities, all or none, and returns them in the same order. References
   * and edges among the originals lead to the clones, and others are kept.
   */
  public static List<Entity> spawnCopies(AnyWorld world, List<Entity> originals) {
    return originals.isEmpty()
        ? List.of()
        : Arrays.stream(Recipe.spawnCopies(Internals.core(world), originals))
            .mapToObj(Handles::entity)
            .toList();
  }

  /** Returns whether an entity had a component at the last update. A singleton's owner is 0. */
  public static boolean has(AnyWorld world, ComponentType<?> type, long owner) {
    return part(world, type).holds(owner, Part.NOBODY);
  }

  static Part<?, ?> part(AnyWorld world, ComponentType<?> type) {
    return Internals.core(world).parts().of(binding(type));
  }

  static ComponentBinding<?, ?> binding(ComponentType<?> type) {
    return (ComponentBinding<?, ?>) type;
  }
}
