package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Chunk;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a checksum reads of each entity in one chunk, worked out once as a flat list of steps. It
 * gives the order of {@link Core#visit}, at little more than the cost of mixing the values.
 */
final class HashTape {
  /**
   * One value to mix in.
   *
   * @param source a lane; a part that must be visited; or null for {@code offset} itself
   */
  private record Step(@Nullable Object source, int stride, int offset, boolean isEntity) {}

  private final EntityIndex index;
  private final Part<?, ?> anyDense;
  private final Step[] steps;

  /** The chunk must have a component. */
  HashTape(Core core, Chunk chunk, SavedValues values) {
    index = core.index();
    anyDense = chunk.parts().get(0);
    boolean hasSparse = !chunk.hasAllComponents();
    List<Step> all = new ArrayList<>();
    for (Part<?, ?> part : core.parts().of(Kind.COMPONENT)) {
      if (chunk.has(part) && values.areNumbers(part)) {
        all.add(new Step(null, 0, part.binding().name().hashCode(), false));
        values.saved(part).forEach(leaf -> addSteps(all, chunk.lanes(part), leaf));
      } else if (chunk.has(part) || (hasSparse && part.isSparse())) {
        all.add(new Step(part, 0, 0, false));
      }
    }
    steps = all.toArray(Step[]::new);
  }

  /** Returns a hash with the components of one of the chunk's entities mixed in. */
  long mix(long from, long entity, Checksum checksum) {
    int row = anyDense.rowOf(entity, Part.NOBODY);
    // Each step waits for the last, so the hash stays in a register.
    long hash = from;
    for (Step step : steps) {
      Object source = step.source;
      if (source == null) {
        hash = Checksum.mix(hash, step.offset);
      } else if (source instanceof float[] lane) {
        hash = Checksum.mix(hash, Float.floatToIntBits(lane[row * step.stride + step.offset]));
      } else if (source instanceof Part<?, ?> part) {
        hash = checksum.mixPart(hash, part, entity);
      } else {
        long bits = LaneKind.bits(source, row * step.stride + step.offset);
        hash = Checksum.mix(hash, step.isEntity ? index.issuedOrNull(bits) : bits);
      }
    }
    return hash;
  }

  private static void addSteps(List<Step> steps, LaneSet<?> lanes, SavedField leaf) {
    int column = leaf.columns().start();
    int stride = lanes.columns().get(column).stride();
    boolean isEntity = leaf.node().dtype() == DType.ENTITY;
    for (int element = 0; element < leaf.values().length(); element++) {
      steps.add(new Step(lanes.lane(column, element), stride, element % stride, isEntity));
    }
  }
}
