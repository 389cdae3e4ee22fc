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

/** The stores of a world's components, singletons and relations: by id, by class and by binding. */
public final class Components {
  private final WorldSchema schema;
  private final List<ComponentStore<?, ?>> byId;
  private final IdentityHashMap<Class<?>, ComponentStore<?, ?>> byClass = new IdentityHashMap<>();
  private final @Nullable ComponentStore<?, ?>[] byKey;
  private final BitSet relationIds = new BitSet();
  private final List<EdgeStore> relations;

  Components(WorldSchema schema, EntityIndex index) {
    this.schema = schema;
    List<ComponentType<?>> types = new ArrayList<>(schema.types());
    types.sort(Comparator.comparing(ComponentType::name));
    List<ComponentStore<?, ?>> stores = new ArrayList<>();
    for (ComponentType<?> type : types) {
      stores.add(new ComponentStore<>(stores.size(), (ComponentBinding<?, ?>) type, index));
    }
    byId = List.copyOf(stores);
    byId.forEach(store -> relationIds.set(store.id(), store.kind() == Kind.RELATION));
    relations = relationIds.stream().mapToObj(id -> byId.get(id).edges()).toList();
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

  /** Returns the edges of each relation, in id order. */
  public List<EdgeStore> relations() {
    return relations;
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

  /** Returns the ids of these components and relations. */
  public BitSet mask(Class<?>[] types) {
    BitSet mask = new BitSet();
    for (Class<?> type : types) {
      ComponentStore<?, ?> store = of(type);
      mask.set((store.kind() == Kind.RELATION ? store : store.require(Kind.COMPONENT)).id());
    }
    return mask;
  }

  /** The set is shared: don't write. */
  BitSet relationIds() {
    return relationIds;
  }

  /** Returns the saved names of these ids. */
  List<String> names(BitSet mask) {
    return mask.stream().mapToObj(id -> byId.get(id).binding().name()).toList();
  }
}
