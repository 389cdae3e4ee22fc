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

  /** Its arrays, if they could be copied ahead. */
  private @Nullable LaneSet<?> copy;

  /** That row and what its codecs wrote, if they could run ahead. */
  private @Nullable Block encoded;

  private Variation(Record value, boolean isReused) {
    this.value = value;
    this.isReused = isReused;
  }

  /** Returns one for a single spawn, which gets its objects as {@code spawn} would. */
  public static Variation once(Record value) {
    return new Variation(value, false);
  }

  /** Returns one that is copied now, and whose codecs make new objects for each spawn. */
  public static Variation reused(Record value, Catalog catalog, Codecs codecs) {
    Variation variation = new Variation(value, true);
    try {
      SavedComponent component = catalog.of(value);
      LaneSet<?> row = row(component, value);
      variation.copy = row;
      variation.encoded = encode(component, row, codecs);
    } catch (EcsException | SaveException notYet) {
      // The world may have the component or the resource that is missing. If not, the spawn says
      // so.
    }
    return variation;
  }

  boolean isPlain(Core core) {
    return Catalog.of(core).get(core.parts().ofValue(value).id()).isPlain();
  }

  /** Returns whether both are values of one component. */
  boolean isRivalOf(Variation other) {
    return value != null && other.value != null && value.getClass() == other.value.getClass();
  }

  /** Returns a row for one spawn, or refuses a value that the world cannot hold. */
  LaneSet<?> lanes(Core core, Kind kind, Codecs codecs) throws SaveException {
    Part<?, ?> part = core.parts().ofValue(value).require(kind);
    SavedComponent component = Catalog.of(core).get(part.id());
    LaneSet<?> lanes = copy == null ? row(component, value) : copy;
    if (isReused) {
      Block block = encoded == null ? encode(component, lanes, codecs) : encoded;
      lanes = codecs.resolveCopy(block, block.sections().get(0), LongUnaryOperator.identity());
    }
    part.checkFits(lanes, 0, 0);
    return lanes;
  }

  private static Block encode(SavedComponent component, LaneSet<?> row, Codecs codecs)
      throws SaveException {
    Section section =
        new Section(component, row, 1, FieldFilter.EVERYTHING.leaves(component), false);
    codecs.encode(row, 0, section, 0, LongUnaryOperator.identity());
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
