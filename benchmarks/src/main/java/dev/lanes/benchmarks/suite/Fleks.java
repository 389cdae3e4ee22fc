package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentService;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityService;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.BitArray;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import java.util.function.IntFunction;
import kotlin.Unit;

/**
 * A Fleks world, driven by the calls that its inline functions expand to in a Kotlin system, so
 * that the build needs no Kotlin compiler. Java can't call the reified ones, and would pay for a
 * lambda with the rest. A function that takes a block is here a pair, to put around that block. No
 * block nests in another, so the branches for that are left out.
 */
final class Fleks {
  /** A component's companion object. It makes the array that a reified type would. */
  static final class Type<T> extends ComponentType<T> {
    private final IntFunction<T[]> newArray;

    Type(IntFunction<T[]> newArray) {
      this.newArray = newArray;
    }
  }

  private static final int NO_ENTITY = -1;

  final World world;
  private final ComponentService components;
  private final EntityService entities;

  Fleks(int capacity) {
    world = WorldCfgKt.configureWorld(capacity, configuration -> Unit.INSTANCE);
    components = world.getComponentService();
    entities = world.getEntityService();
  }

  /** {@code entity[type]}. */
  <T extends Component<T>> T get(Entity entity, Type<T> type) {
    return holder(type).get(entity);
  }

  /** {@code entity += component}. */
  <T extends Component<T>> void add(Entity entity, Type<T> type, T component) {
    entities.getCompMasks().get(entity.getId()).set(type.getId());
    holder(type).set(entity, component);
  }

  /** {@code entity -= type}. */
  <T extends Component<T>> void remove(Entity entity, Type<T> type) {
    entities.getCompMasks().get(entity.getId()).clear(type.getId());
    holder(type).minusAssign(entity);
  }

  /**
   * Opens {@code family.forEach}, which is faster than an {@code IteratingSystem}, since that makes
   * a virtual call for each entity.
   */
  MutableEntityBag beginLoop(Family family) {
    MutableEntityBag found = family.getMutableEntities();
    entities.setDelayRemoval(true);
    family.setIterating(true);
    return found;
  }

  void endLoop(Family family) {
    family.setIterating(false);
    entities.cleanupDelays();
  }

  /** Opens {@code world.entity}. */
  Entity beginSpawn() {
    Entity entity = entities.getEntityProvider().create();
    if (entity.getId() >= entities.getCompMasks().getSize()) {
      entities.getCompMasks().set(entity.getId(), new BitArray(64));
    }
    entities.setCreateId(entity.getId());
    return entity;
  }

  void endSpawn(Entity entity) {
    entities.setCreateId(NO_ENTITY);
    BitArray mask = entities.getCompMasks().get(entity.getId());
    for (Family family : world.getAllFamilies()) {
      family.onEntityAdded(entity, mask);
    }
  }

  /** Opens {@code entity.configure}. */
  void beginChange(Entity entity) {
    entities.setUpdateId(entity.getId());
  }

  void endChange(Entity entity) {
    entities.setUpdateId(NO_ENTITY);
    BitArray mask = entities.getCompMasks().get(entity.getId());
    for (Family family : world.getAllFamilies()) {
      family.onEntityCfgChanged(entity, mask);
    }
  }

  /** Looks the holder up at each access, since a Kotlin system has no way to keep one. */
  @SuppressWarnings("unchecked") // a type's id leads only to its own holder
  <T extends Component<T>> ComponentsHolder<T> holder(Type<T> type) {
    if (components.getHoldersBag().hasNoValueAtIndex(type.getId())) {
      T[] slots = type.newArray.apply(world.getCapacity());
      components.getHoldersBag().set(type.getId(), new ComponentsHolder<>(world, type, slots));
    }
    return (ComponentsHolder<T>) components.getHoldersBag().get(type.getId());
  }
}
