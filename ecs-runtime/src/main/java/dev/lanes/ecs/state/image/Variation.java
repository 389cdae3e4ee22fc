package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A component that one entity of a template has instead of its own, or as well. */
public final class Variation {
  private final Record value;
  private final boolean isReused;

  /** The value as a save would hold it, if that could be made ahead. */
  private final @Nullable Block copy;

  private Variation(Record value, boolean isReused, @Nullable Block copy) {
    this.value = value;
    this.isReused = isReused;
    this.copy = copy;
  }

  /** Returns one for a single spawn, which gets its objects as {@code spawn} would. */
  public static Variation once(Record value) {
    return new Variation(value, false, null);
  }

  /** Returns one that is copied now, and whose codecs make new objects for each spawn. */
  public static Variation reused(Record value, Catalog catalog, Codecs codecs) {
    try {
      return new Variation(value, true, copy(value, catalog, codecs));
    } catch (EcsException | SaveException notYet) {
      // The world may have the component or the resource that is missing. If not, the spawn says
      // so.
      return new Variation(value, true, null);
    }
  }

  /** Returns a row for one spawn, or refuses a value that the world cannot hold. */
  LaneSet<?> lanes(Core core, Codecs codecs) throws SaveException {
    Part<?, ?> part = core.parts().ofValue(value).require(Kind.COMPONENT);
    LaneSet<?> lanes;
    if (isReused) {
      Block block = copy == null ? copy(value, Catalog.of(core), codecs) : copy;
      lanes = codecs.resolveCopy(block, block.sections().get(0), LongUnaryOperator.identity());
    } else {
      lanes = row(Catalog.of(core).get(part.id()), value);
    }
    part.checkFits(lanes, 0, 0);
    return lanes;
  }

  private static Block copy(Record value, Catalog catalog, Codecs codecs) throws SaveException {
    SavedComponent component = catalog.of(value);
    LaneSet<?> lanes = row(component, value);
    Section section =
        new Section(component, lanes, 1, FieldFilter.EVERYTHING.leaves(component), false);
    codecs.encode(lanes, 0, section, 0, LongUnaryOperator.identity());
    Block block = new Block(List.of(section), 1);
    block.append(1);
    return block;
  }

  private static LaneSet<?> row(SavedComponent component, Record value) {
    LaneSet<?> lanes = component.defaults().blank(1);
    lanes.set(0, value);
    return lanes;
  }
}
