package dev.lanes.ecs.spi;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.run.CommandBuffer;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Spawns entities of one archetype for a generated spawner, which writes between two calls. */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface Spawns {
  /** Returns a world's one spawner of this class, made on first use for these components. */
  static <S> S spawner(
      AnyWorld world,
      Class<S> type,
      Function<Spawns, S> factory,
      ComponentBinding<?, ?>... components) {
    Core core = Internals.core(world);
    // Asked first, since making the lambda is garbage.
    S known = core.cached(type);
    return known != null
        ? known
        : core.cache(
            type, () -> factory.apply(core.newSpawns(core.parts().componentIds(components))));
  }

  /** Returns the spawner whose spawns become calls on some commands. It issues no handles. */
  static <S> S spawner(
      Commands commands,
      Class<S> type,
      Function<Spawns, S> factory,
      ComponentBinding<?, ?>[] components) {
    return ((CommandBuffer) commands).spawner(type, factory, components);
  }

  /** Returns where one of its components is written. */
  <P> Draft<P> draft(ComponentBinding<?, P> component);

  /** Returns the spare row, for the next entity. Nothing has changed until {@link #commit}. */
  int row();

  /** Queues an entity with the spare row and returns its handle, or refuses it. */
  long commit();

  /** Makes rows of defaults, and refuses structural calls until {@link #closeBatch}. */
  void openBatch(int count, long @Nullable [] handles);

  /** Returns the pool of one component in the open batch, whose rows start at 0. */
  <P> P batchPool(ComponentBinding<?, P> component);

  /** Queues the entities if they were filled, and then writes their handles if asked. */
  void closeBatch(long @Nullable [] handles, boolean filled);
}
