package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.image.Capture;
import dev.lanes.ecs.persist.image.Codecs;
import dev.lanes.ecs.persist.image.FieldFilter;
import dev.lanes.ecs.persist.image.Image;
import dev.lanes.ecs.persist.image.Template;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.Internals;
import dev.lanes.ecs.storage.Resources;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final Resources resources;
  private final Map<Integer, List<Record>> overrides;

  Prefab(Image image, Resources resources, Place place) throws SaveException {
    this(new Template(image, place), resources, Map.of());
  }

  private Prefab(Template template, Resources resources, Map<Integer, List<Record>> overrides) {
    this.template = template;
    this.resources = resources;
    this.overrides = overrides;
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
      return new Prefab(capture.entities(entities, "make a prefab of"), new Resources(), place);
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
   * are spawned as {@link AnyWorld#spawn} would: a reference in one is a handle of the world.
   *
   * @param entity the entity's position in the prefab, from 0
   */
  public Prefab with(int entity, Record... components) {
    if (entity < 0 || entity >= size()) {
      throw new EcsException(
          "This prefab has " + size() + " entities, so no entity " + entity + ". Count from 0.");
    }
    List<Record> merged = new ArrayList<>(overrides.getOrDefault(entity, List.of()));
    merged.addAll(Arrays.asList(components));
    Map<Integer, List<Record>> all = new HashMap<>(overrides);
    all.put(entity, merged);
    return new Prefab(template, resources, all);
  }

  /**
   * Queues a copy until {@link AnyWorld#update()}, and returns its handles in the prefab's order.
   * If a codec fails or an override is refused, it throws {@link EcsException} and queues nothing.
   *
   * @param overrides components for the first entity, as by {@link #with}
   */
  public List<Entity> spawn(AnyWorld world, Record... overrides) {
    Core core = Internals.core(world);
    Codecs codecs =
        new Codecs(resources.before(core.resources()), new Place("Cannot spawn a prefab"));
    try {
      return (overrides.length == 0 ? this : with(0, overrides)).spawn(core, codecs);
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  List<Entity> spawn(Core core, Codecs codecs) throws SaveException {
    long[] handles = template.spawn(core, overrides, codecs, outside -> 0);
    return new Spawned(handles);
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
