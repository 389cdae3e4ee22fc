package dev.lanes.ecs.storage;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Epoch;
import java.util.BitSet;
import java.util.List;

/** The stores of a world that has tables. */
public final class Components extends Stores<ComponentStore<?, ?>> {
  private final BitSet relationIds = new BitSet();
  private final List<EdgeStore> relations;

  Components(WorldSchema schema, EntityIndex index, Epoch epoch) {
    super(schema, (id, binding) -> new ComponentStore<>(id, binding, index, epoch));
    all().forEach(store -> relationIds.set(store.id(), store.kind() == Kind.RELATION));
    relations = relationIds.stream().mapToObj(id -> all().get(id).edges()).toList();
  }

  /** Returns the edges of each relation, in id order. */
  public List<EdgeStore> relations() {
    return relations;
  }

  @SuppressWarnings("unchecked") // a store is filed under its own binding's key
  public <T extends Record, P> ComponentStore<T, P> typed(ComponentBinding<T, P> binding) {
    return (ComponentStore<T, P>) of(binding);
  }

  /** The set is shared: don't write. */
  BitSet relationIds() {
    return relationIds;
  }
}
