package dev.lanes.ecs.storage;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The stores of a world's components, singletons and relations: by id, by class and by binding.
 *
 * @param <S> the kind of store
 */
public class Stores<S extends Store<?, ?>> {
  private final WorldSchema schema;
  private final List<S> byId;
  private final IdentityHashMap<Class<?>, S> byClass = new IdentityHashMap<>();
  private final @Nullable Store<?, ?>[] byKey;

  public Stores(WorldSchema schema, BiFunction<Integer, ComponentBinding<?, ?>, S> factory) {
    this.schema = schema;
    List<ComponentType<?>> types = new ArrayList<>(schema.types());
    types.sort(Comparator.comparing(ComponentType::name));
    List<S> stores = new ArrayList<>();
    for (ComponentType<?> type : types) {
      stores.add(factory.apply(stores.size(), (ComponentBinding<?, ?>) type));
    }
    byId = List.copyOf(stores);
    int maxKey = stores.stream().mapToInt(store -> store.binding().key()).max().orElse(-1);
    byKey = new Store<?, ?>[maxKey + 1];
    for (S store : stores) {
      byClass.put(store.binding().recordClass(), store);
      byKey[store.binding().key()] = store;
    }
  }

  public final WorldSchema schema() {
    return schema;
  }

  /** Returns every store in id order, which is the order of saved names. */
  public final List<S> all() {
    return byId;
  }

  public final List<S> singletons() {
    return byId.stream().filter(store -> store.kind() == Kind.SINGLETON).toList();
  }

  public final S of(@Nullable Class<?> type) {
    S store = byClass.get(type);
    if (store == null) {
      throw Refusals.notInSchema(type, schema);
    }
    return store;
  }

  @SuppressWarnings("unchecked") // only the constructor writes the array
  public final S of(ComponentBinding<?, ?> binding) {
    int key = binding.key();
    Store<?, ?> store = key < byKey.length ? byKey[key] : null;
    if (store == null) {
      throw Refusals.notInSchema(binding.recordClass(), schema);
    }
    return (S) store;
  }

  public final S ofValue(@Nullable Record value) {
    return of(value == null ? null : value.getClass());
  }

  /** Returns the ids of these components and relations. */
  public final BitSet mask(Class<?>[] types) {
    BitSet mask = new BitSet();
    for (Class<?> type : types) {
      S store = of(type);
      mask.set((store.kind() == Kind.RELATION ? store : store.require(Kind.COMPONENT)).id());
    }
    return mask;
  }

  /** Returns the saved names of these ids. */
  final List<String> names(BitSet mask) {
    return mask.stream().mapToObj(id -> byId.get(id).binding().name()).toList();
  }
}
