package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Capture;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.FieldFilter;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Template;
import dev.lanes.ecs.state.image.Variation;
import dev.lanes.ecs.state.image.Variations;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;

/**
 * Entities to spawn any number of times. In each copy, references among them point within that
 * copy, and any other is null. Edges among them are copied, and any singletons that its file has
 * are set. Codecs run for each copy, so no two share an object.
 *
 * <p>A prefab never changes, and threads may share it. It works in any world whose schema has its
 * components.
 */
public final class Prefab {
  private final Template template;
  private final Catalog catalog;
  private final Resources resources;
  private final Variations variations;

  Prefab(Image image, WorldSchema schema, Resources resources, Place place) throws SaveException {
    template = new Template(image, place);
    catalog = new Catalog(schema);
    this.resources = resources;
    variations = Variations.NONE;
  }

  private Prefab(Prefab base, int entity, List<Variation> components) {
    if (entity < 0 || entity >= base.size()) {
      throw new EcsException(
          "This prefab has "
              + base.size()
              + " entities, so no entity "
              + entity
              + ". Count from 0.");
    }
    template = base.template;
    catalog = base.catalog;
    resources = base.resources;
    variations = base.variations.with(entity, components);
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
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  /** Returns how many entities one copy has. */
  public int size() {
    return template.size();
  }

  /**
   * Returns a prefab in which one entity has these components instead of its own, or as well. They
   * are copied now, and their codecs run for each spawn. A reference in one is a handle of the
   * world.
   *
   * @param entity the entity's position in the prefab, from 0
   */
  public Prefab with(int entity, Record... components) {
    Codecs codecs = new Codecs(resources, new Place("Cannot vary a prefab"));
    return new Prefab(
        this,
        entity,
        Arrays.stream(components).map(value -> Variation.reused(value, catalog, codecs)).toList());
  }

  /**
   * Queues a copy until {@link AnyWorld#update()}, and returns its handles in the prefab's order.
   * If a codec fails or an override is refused, it throws {@link EcsException} and queues nothing.
   *
   * @param overrides components for the first entity, which it gets as from {@link AnyWorld#spawn}
   */
  public List<Entity> spawn(AnyWorld world, Record... overrides) {
    Core core = Internals.core(world);
    Codecs codecs =
        new Codecs(resources.before(core.resources()), new Place("Cannot spawn a prefab"));
    try {
      List<Variation> once = Arrays.stream(overrides).map(Variation::once).toList();
      return (once.isEmpty() ? this : new Prefab(this, 0, once)).spawn(core, codecs);
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  List<Entity> spawn(Core core, Codecs codecs) throws SaveException {
    return new Spawned(template.spawn(core, variations, codecs, outside -> 0));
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
