package dev.lanes.ecs.spi;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.run.CommandBuffer;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.function.Function;

/**
 * Where a generated sender writes its events. For generated code.
 *
 * @param <P> the event's pool
 */
public interface Sends<P> {
  /** Returns the sender whose events join a world's at once. */
  static <P, S> S sender(
      AnyWorld world, ComponentBinding<?, P> event, Class<S> type, Function<Sends<P>, S> factory) {
    Core core = Internals.core(world);
    return core.cache(type, () -> factory.apply(core.events().of(event).sends(core)));
  }

  /** Returns the sender whose events join the world's when the system with these commands ends. */
  static <P, S> S sender(
      Commands commands,
      ComponentBinding<?, P> event,
      Class<S> type,
      Function<Sends<P>, S> factory) {
    return ((CommandBuffer) commands).sender(event, type, factory);
  }

  /** Makes room for an event, and returns the row to write. */
  int open();

  /** Returns the pool of the open row. */
  P pool();

  /** Sends the open row. */
  void commit();
}
