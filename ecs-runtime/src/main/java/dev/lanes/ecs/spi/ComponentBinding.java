package dev.lanes.ecs.spi;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.World;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.tables.Table;
import dev.lanes.ecs.tables.TableCore;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that the runtime needs of a component's types. Each generated pool holds one.
 *
 * @param <T> the component's record
 * @param <P> its generated pool
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public abstract class ComponentBinding<T extends Record, P> implements ComponentType<T> {
  private static final AtomicInteger NEXT_KEY = new AtomicInteger();

  private final int key = NEXT_KEY.getAndIncrement();
  private final Class<T> recordClass;
  private final String name;
  private final List<String> formerly;
  private final List<FieldInfo> fields;

  /** For generated code. */
  protected ComponentBinding(
      Class<T> recordClass, String name, List<String> formerly, FieldSpec... fields) {
    this.recordClass = recordClass;
    this.name = name;
    this.formerly = List.copyOf(formerly);
    this.fields = FieldSpec.build(fields);
  }

  /** Returns a typed pool over these arrays. The runtime asks again when it replaces them. */
  public abstract P newPool(Lanes lanes);

  /** Returns an empty array of the pool's own type. */
  public abstract @Nullable P[] noPools();

  /** Returns a new record of a row. */
  public abstract T load(P pool, int row);

  /** Writes a record to a row, or refuses it and writes nothing. */
  public abstract void store(P pool, int row, T value);

  /** Returns a new serializer, with codecs of its own. */
  public abstract Serializer<P> newSerializer();

  /** Returns an archetype's pool, or refuses an archetype without the component. */
  public final P pool(Archetype archetype) {
    return ((Table) archetype).pool(this);
  }

  /** Returns an archetype's pool, or null for an archetype without the component. */
  public final @Nullable P poolOrNull(Archetype archetype) {
    return ((Table) archetype).poolOrNull(this);
  }

  /** Returns the locator of this component in a world. */
  public final Locator<P> locator(World world) {
    return TableCore.of(world).parts().typed(this);
  }

  /** Returns the values of this sparse component in a world. */
  public final SparseSet<P> sparseSet(World world) {
    return TableCore.of(world).sparseSet(this);
  }

  /** Returns the rows of this component in a fixed world. */
  public final Slots slots(AnyWorld world) {
    return (Slots) Internals.core(world).parts().of(this);
  }

  /** Returns its row in a fixed world, or null if it cannot live in one. */
  public @Nullable RowLayout rowLayout() {
    return null;
  }

  /** Returns a typed pool over its rows in a fixed world. It must have a {@link #rowLayout}. */
  public SlotPool<T> newSlotPool(Slots slots) {
    throw new EcsException(name + " cannot live in a fixed world. Compile the schema again.");
  }

  /** Returns how many of an event may wait for a reader. */
  public int eventLimit() {
    return 0;
  }

  /** Returns a small number that is unique in this JVM: a cache key, never an order or an id. */
  public final int key() {
    return key;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final List<String> formerly() {
    return formerly;
  }

  @Override
  public final Class<T> recordClass() {
    return recordClass;
  }

  @Override
  public final List<FieldInfo> fields() {
    return fields;
  }

  @Override
  public final T defaultValue() {
    return load(LaneSet.defaults(this).pool(), 0);
  }

  @Override
  public final String toString() {
    return name;
  }
}
