package dev.lanes.ecs.storage;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a world's components, singletons and relations: by id, by class and by binding.
 *
 * @param <S> the kind of part
 */
public class Parts<S extends Part<?, ?>> {
  private final WorldSchema schema;
  private final List<S> byId;
  private final List<Indexes> indexes;
  private final Events events;
  private final List<Part<?, ?>> withEvents;
  private final List<Part<?, ?>> inVisitingOrder;
  private final Map<Kind, List<S>> byKind = new EnumMap<>(Kind.class);
  private final BitSet disabling = new BitSet();
  private final IdentityHashMap<Class<?>, S> byClass = new IdentityHashMap<>();
  private final @Nullable Part<?, ?>[] byKey;

  public Parts(
      Core core, WorldSchema schema, BiFunction<Integer, ComponentBinding<?, ?>, S> factory) {
    this.schema = schema;
    List<ComponentType<?>> types = inOrderOfIds(schema);
    int firstEvent = types.size() - schema.events().size();
    List<S> parts = new ArrayList<>();
    for (ComponentType<?> type : types.subList(0, firstEvent)) {
      parts.add(factory.apply(parts.size(), (ComponentBinding<?, ?>) type));
    }
    byId = List.copyOf(parts);
    indexes = parts.stream().map(Part::writeListener).filter(Objects::nonNull).toList();
    events = new Events(core, schema, types.subList(firstEvent, types.size()), firstEvent);
    withEvents = Stream.<Part<?, ?>>concat(parts.stream(), events.all().stream()).toList();
    inVisitingOrder =
        withEvents.stream().sorted(Comparator.comparing(part -> part.kind())).toList();
    int maxKey = parts.stream().mapToInt(part -> part.binding().key()).max().orElse(-1);
    byKey = new Part<?, ?>[maxKey + 1];
    for (Kind kind : Kind.values()) {
      byKind.put(kind, parts.stream().filter(part -> part.kind() == kind).toList());
    }
    for (S part : parts) {
      disabling.set(part.id(), part.binding().traits().contains(Trait.DISABLES));
      byClass.put(part.binding().recordClass(), part);
      byKey[part.binding().key()] = part;
    }
  }

  public final WorldSchema schema() {
    return schema;
  }

  /** Returns every part in id order, which is the order of saved names. */
  public final List<S> all() {
    return byId;
  }

  public final List<S> of(Kind kind) {
    return Objects.requireNonNull(byKind.get(kind));
  }

  /** Returns the parts as {@link Core#visit} goes through them: by kind, and then by id. */
  public final List<Part<?, ?>> inVisitingOrder() {
    return inVisitingOrder;
  }

  /**
   * Returns {@link #all} and then the events, which neither kind of world stores in its own way.
   */
  public final List<Part<?, ?>> withEvents() {
    return withEvents;
  }

  final List<Indexes> indexes() {
    return indexes;
  }

  final Events events() {
    return events;
  }

  /** Returns a schema's records by their saved names, with the events last. */
  public static List<ComponentType<?>> inOrderOfIds(WorldSchema schema) {
    return schema.types().stream()
        .sorted(
            Comparator.<ComponentType<?>, Boolean>comparing(type -> Kind.of(type) == Kind.EVENT)
                .thenComparing(ComponentType::name))
        .toList();
  }

  /** Returns the ids of the tags that hide their entities. The set is shared: don't write. */
  final BitSet disabling() {
    return disabling;
  }

  public final S of(@Nullable Class<?> type) {
    S part = byClass.get(type);
    if (part == null) {
      throw Refusals.notInSchema(type, schema);
    }
    return part;
  }

  @SuppressWarnings("unchecked") // only the constructor writes the array
  public final S of(ComponentBinding<?, ?> binding) {
    int key = binding.key();
    Part<?, ?> part = key < byKey.length ? byKey[key] : null;
    if (part == null) {
      throw Refusals.notInSchema(binding.recordClass(), schema);
    }
    return (S) part;
  }

  public final S ofValue(@Nullable Record value) {
    return of(value == null ? null : value.getClass());
  }

  /** Returns the ids of these components and relations. */
  public final BitSet mask(Class<?>[] types) {
    BitSet mask = new BitSet();
    for (Class<?> type : types) {
      S part = of(type);
      mask.set((part.kind() == Kind.RELATION ? part : part.require(Kind.COMPONENT)).id());
    }
    return mask;
  }

  /** Returns the ids of a bundle's members, which must be entities' components. */
  public final BitSet componentIds(ComponentBinding<?, ?>[] members) {
    BitSet ids = new BitSet();
    for (ComponentBinding<?, ?> member : members) {
      ids.set(of(member).require(Kind.COMPONENT).id());
    }
    return ids;
  }

  /** Returns the saved names of these ids. */
  public final List<String> names(BitSet mask) {
    return mask.stream().mapToObj(id -> byId.get(id).binding().name()).toList();
  }
}
