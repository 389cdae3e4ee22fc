package dev.lanes.ecs.storage;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The component stores of a world, by id, by class and by binding. */
public final class Components {
  private final WorldSchema schema;
  private final List<ComponentStore<?, ?>> byId;
  private final IdentityHashMap<Class<?>, ComponentStore<?, ?>> byClass = new IdentityHashMap<>();
  private final @Nullable ComponentStore<?, ?>[] byKey;

  Components(WorldSchema schema, EntityIndex index) {
    this.schema = schema;
    List<ComponentType<?>> types = new ArrayList<>(schema.components());
    types.sort(Comparator.comparing(ComponentType::name));
    List<ComponentStore<?, ?>> stores = new ArrayList<>();
    for (ComponentType<?> type : types) {
      stores.add(new ComponentStore<>(stores.size(), (ComponentBinding<?, ?>) type, index));
    }
    byId = List.copyOf(stores);
    int maxKey = stores.stream().mapToInt(store -> store.binding().key()).max().orElse(-1);
    byKey = new ComponentStore<?, ?>[maxKey + 1];
    for (ComponentStore<?, ?> store : stores) {
      byClass.put(store.binding().recordClass(), store);
      byKey[store.binding().key()] = store;
    }
  }

  public WorldSchema schema() {
    return schema;
  }

  /** Returns every store in id order, which is the order of saved names. */
  public List<ComponentStore<?, ?>> all() {
    return byId;
  }

  public ComponentStore<?, ?> of(@Nullable Class<?> type) {
    ComponentStore<?, ?> store = byClass.get(type);
    if (store == null) {
      throw Refusals.notInSchema(type, schema);
    }
    return store;
  }

  @SuppressWarnings("unchecked") // a store is filed under its own binding's key
  public <T extends Record, P> ComponentStore<T, P> of(ComponentBinding<T, P> binding) {
    int key = binding.key();
    ComponentStore<?, ?> store = key < byKey.length ? byKey[key] : null;
    if (store == null) {
      throw Refusals.notInSchema(binding.recordClass(), schema);
    }
    return (ComponentStore<T, P>) store;
  }

  public ComponentStore<?, ?> ofValue(@Nullable Record value) {
    return of(value == null ? null : value.getClass());
  }

  /** Returns the ids of these components. */
  public BitSet mask(Class<?>[] types) {
    BitSet mask = new BitSet();
    for (Class<?> type : types) {
      mask.set(of(type).id());
    }
    return mask;
  }

  /** Returns the saved names of these ids. */
  List<String> names(BitSet mask) {
    return mask.stream().mapToObj(id -> byId.get(id).binding().name()).toList();
  }
}
