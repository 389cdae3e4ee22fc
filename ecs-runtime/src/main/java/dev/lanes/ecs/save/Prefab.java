package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Blueprint;
import dev.lanes.ecs.state.image.Capture;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.FieldFilter;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Recipe;
import dev.lanes.ecs.state.image.Variation;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Refusals;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;

/**
 * Entities to spawn any number of times. In each copy, references among them point within that
 * copy, and any other is null. Edges among them are copied, and any singletons that its file has
 * are set. Codecs run for each copy, so no two share an object.
 *
 * <p>A prefab never changes, and threads may share it. It works in any world whose schema has its
 * components.
 */
public final class Prefab {
  private static final Record[] NO_OVERRIDES = {};

  private final Recipe recipe;
  private final Catalog catalog;

  Prefab(Image image, WorldSchema schema, Resources resources, Place place) throws SaveException {
    this(Recipe.of(image, resources, place), new Catalog(schema));
  }

  private Prefab(Recipe recipe, Catalog catalog) {
    this.recipe = recipe;
    this.catalog = catalog;
  }

  /**
   * Returns one entity with a copy of these components, unsaved fields included. A reference in one
   * is a handle of the world that it is spawned in.
   */
  public static Prefab of(WorldSchema schema, Record... components) {
    Catalog catalog = new Catalog(schema);
    Set<Class<?>> given = new HashSet<>();
    for (Record component : components) {
      String name = catalog.check(component, Kind.COMPONENT);
      if (!given.add(component.getClass())) {
        throw Refusals.givenTwice(name);
      }
    }
    try {
      return new Prefab(Recipe.bare(new Place("Cannot make a prefab")), catalog)
          .with(0, components);
    } catch (SaveException failure) {
      throw unchecked(failure);
    }
  }

  /** Returns what saving these entities and loading them would, as of the last update. */
  public static Prefab of(AnyWorld world, Entity... entities) {
    return of(world, Arrays.asList(entities));
  }

  /** As {@link #of(AnyWorld, Entity...)}. */
  public static Prefab of(AnyWorld world, Collection<Entity> entities) {
    Place place = new Place("Cannot make a prefab");
    try {
      Capture capture = new Capture(Internals.core(world), FieldFilter.SERIALIZABLE, place);
      return new Prefab(
          capture.entities(entities, "make a prefab of"), world.schema(), new Resources(), place);
    } catch (SaveException failure) {
      throw unchecked(failure);
    }
  }

  /** Returns how many entities one copy has. */
  public int size() {
    return recipe.size();
  }

  /**
   * Returns a prefab in which one entity has these components instead of its own, or as well. They
   * are copied now, and their codecs run for each spawn. A reference in one is a handle of the
   * world.
   *
   * @param entity the entity's position in the prefab, from 0
   */
  public Prefab with(int entity, Record... components) {
    requireEntity(entity);
    return new Prefab(
        recipe.with(entity, Arrays.stream(components).map(this::variation).toList()), catalog);
  }

  /**
   * Returns a prefab that also has the entities of another, after its own. An edge leads from the
   * child's first entity to this one's.
   *
   * @param relation the edge's payload, such as {@code new ChildOf()}
   */
  public Prefab withChild(Record relation, Prefab child) {
    catalog.check(relation, Kind.RELATION);
    requireEntity(0);
    child.requireEntity(0);
    return new Prefab(recipe.withChild(variation(relation), child.recipe), catalog);
  }

  /**
   * Queues a copy until {@link AnyWorld#update()}, and returns its handles in the prefab's order.
   * If a codec fails or an override is refused, it throws {@link EcsException} and queues nothing.
   *
   * @param overrides components for the first entity, which it gets as from {@link AnyWorld#spawn}
   */
  public List<Entity> spawn(AnyWorld world, Record... overrides) {
    Core core = Internals.core(world);
    Blueprint blueprint = recipe.blueprint(core);
    if (!blueprint.covers(overrides)) {
      return new Spawned(spawnSlowly(core, overrides));
    }
    blueprint.spawn(overrides);
    return new Spawned(blueprint.handles());
  }

  /**
   * As {@link #spawn}, but returns only the first entity's {@link Entity#bits()}, or 0 if there is
   * none. It makes no garbage for a prefab of up to 256 entities that has no codec or singleton.
   */
  public long spawnBits(AnyWorld world) {
    return spawnBits(world, NO_OVERRIDES);
  }

  /** As {@link #spawnBits(AnyWorld)}. It is as quick with overrides that the first entity has. */
  public long spawnBits(AnyWorld world, Record... overrides) {
    Core core = Internals.core(world);
    Blueprint blueprint = recipe.blueprint(core);
    if (blueprint.covers(overrides)) {
      return blueprint.spawn(overrides);
    }
    long[] handles = spawnSlowly(core, overrides);
    return handles.length == 0 ? 0 : handles[0];
  }

  List<Entity> spawn(Core core, Codecs codecs) throws SaveException {
    return new Spawned(recipe.spawn(core, codecs));
  }

  private long[] spawnSlowly(Core core, Record[] overrides) {
    if (overrides.length > 0) {
      requireEntity(0);
    }
    try {
      return (overrides.length == 0 ? recipe : recipe.withOnce(overrides))
          .spawn(
              core,
              new Codecs(
                  recipe.resources().before(core.resources()), new Place("Cannot spawn a prefab")));
    } catch (SaveException failure) {
      throw unchecked(failure);
    }
  }

  private Variation variation(Record value) {
    return Variation.reused(
        value, catalog, new Codecs(recipe.resources(), new Place("Cannot vary a prefab")));
  }

  private void requireEntity(int entity) {
    if (entity < 0 || entity >= size()) {
      throw new EcsException(
          "This prefab has " + size() + " entities, so no entity " + entity + ". Count from 0.");
    }
  }

  private static EcsException unchecked(SaveException failure) {
    return new EcsException(String.valueOf(failure.getMessage()), failure);
  }

  /** Makes each handle on demand, since running out of memory now would hide a finished spawn. */
  private static final class Spawned extends AbstractList<Entity> implements RandomAccess {
    private final long[] handles;

    Spawned(long[] handles) {
      this.handles = handles;
    }

    @Override
    public Entity get(int position) {
      return Handles.entity(handles[position]);
    }

    @Override
    public int size() {
      return handles.length;
    }
  }
}
