package dev.lanes.ecs.state.image;

import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.StagedSpawns;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** The blueprints of one world, each kept as long as its recipe is. */
final class Blueprints {
  private final Core core;
  private final Map<Recipe, Blueprint> byRecipe = new WeakHashMap<>();

  /** Shared, since a world keeps each for good. */
  private final Map<BitSet, StagedSpawns> spawns = new HashMap<>();

  private Blueprints(Core core) {
    this.core = core;
  }

  static Blueprints of(Core core) {
    return core.cache(Blueprints.class, () -> new Blueprints(core));
  }

  Blueprint of(Recipe recipe) {
    return byRecipe.computeIfAbsent(
        recipe,
        key -> new Blueprint(core, key, ids -> spawns.computeIfAbsent(ids, core::newSpawns)));
  }
}
