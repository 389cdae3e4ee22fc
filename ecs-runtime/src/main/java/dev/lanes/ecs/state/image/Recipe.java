package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.Core;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a prefab is made of: a template, or a parent and a child, with variations on top. It never
 * changes, so threads may share it, and a new one shares all that it is built from.
 */
public final class Recipe {
  sealed interface Base {}

  /**
   * @param resources for its codecs, ahead of the world's
   */
  record Leaf(Template template, Resources resources) implements Base {}

  /**
   * @param link the payload of an edge from the child's first entity to the parent's
   */
  record Family(Recipe parent, Variation link, Recipe child) implements Base {}

  private final Base base;
  private final Variations variations;
  private final Resources resources;
  private final int size;
  private volatile @Nullable FlatRecipe flat;
  private volatile @Nullable WeakReference<Blueprint> latest;

  private Recipe(Base base, Variations variations, Resources resources, int size) {
    this.base = base;
    this.variations = variations;
    this.resources = resources;
    this.size = size;
  }

  public static Recipe of(Image image, Resources resources, Place place) throws SaveException {
    return new Recipe(
        new Leaf(new Template(image, place), resources), Variations.NONE, resources, image.size());
  }

  /** Returns one entity with no components. */
  public static Recipe bare(Place place) throws SaveException {
    Image image = new Image();
    Block block = new Block(List.of(), 1);
    block.setId(image.append(block, 1), image.newProvisionalId());
    return of(image.finish(null, true), new Resources(), place);
  }

  /** Queues a clone of an entity, and returns its handle. */
  public static long spawnCopy(Core core, Entity original, Record[] overrides) {
    return spawnCopies(core, Collections.singleton(original), overrides)[0];
  }

  /**
   * Queues clones of distinct entities, which refer to each other as those do.
   *
   * @param overrides for the first
   */
  public static long[] spawnCopies(Core core, Collection<Entity> originals, Record... overrides) {
    core.changes().checkUnlocked();
    Place place = new Place("Cannot copy an entity");
    try {
      Capture capture = new Capture(core, FieldFilter.EVERYTHING, place);
      Image image = capture.entities(originals, "copy");
      Recipe clone = of(image, new Resources(), place).withOnce(overrides);
      return clone.flat().spawn(core, new Codecs(core.resources(), place), id -> id);
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  public int size() {
    return size;
  }

  public Resources resources() {
    return resources;
  }

  public Recipe with(int entity, List<Variation> components) {
    return new Recipe(base, variations.with(entity, components), resources, size);
  }

  /** Returns it with these components on its first entity, for one spawn. */
  public Recipe withOnce(Record[] overrides) {
    return with(0, Arrays.stream(overrides).map(Variation::once).toList());
  }

  public Recipe withChild(Variation link, Recipe child) {
    if (child.size > Handles.MAX_SLOTS - size) {
      throw new EcsException(
          "A prefab has at most "
              + Handles.MAX_SLOTS
              + " entities, as a world does. Give it fewer children.");
    }
    return new Recipe(new Family(this, link, child), Variations.NONE, resources, size + child.size);
  }

  /** Queues a copy, or else does nothing, and returns its handles. */
  public long[] spawn(Core core, Codecs codecs) throws SaveException {
    return flat().spawn(core, codecs, outside -> 0);
  }

  /** Returns its quick form for a world, which is made on first use. */
  public Blueprint blueprint(Core core) {
    WeakReference<Blueprint> last = latest;
    Blueprint known = last == null ? null : last.get();
    if (known == null || !known.isFor(core)) {
      core.changes().checkUnlocked();
      known = Blueprints.of(core).of(this);
      latest = known.reference();
    }
    return known;
  }

  Base base() {
    return base;
  }

  Variations variations() {
    return variations;
  }

  FlatRecipe flat() {
    FlatRecipe known = flat;
    if (known == null) {
      known = new FlatRecipe(this);
      flat = known;
    }
    return known;
  }
}
