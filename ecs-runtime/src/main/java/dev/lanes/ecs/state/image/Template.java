package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/** An image from which any number of copies can be spawned. Threads may share it. */
public final class Template {
  private final Image image;
  private final Ordinals ordinals;
  private final List<Block> blocks;

  public Template(Image image, Place place) throws SaveException {
    this.image = image;
    ordinals = Ordinals.requireUnique(image, place);
    blocks = image.allBlocks();
    for (Block block : image.relations()) {
      EdgeCheck.build(image, block, ordinals::of, row -> {}, place);
    }
  }

  /** Queues a clone of an entity, and returns its handle. */
  public static long spawnCopy(Core core, Entity original, Record[] overrides) {
    core.changes().checkUnlocked();
    Place place = new Place("Cannot copy an entity");
    try {
      Capture capture = new Capture(core, FieldFilter.EVERYTHING, place);
      Image image = capture.entities(Collections.singleton(original), "copy");
      Codecs codecs = new Codecs(core.resources(), place);
      Variations first =
          Variations.NONE.with(0, Arrays.stream(overrides).map(Variation::once).toList());
      return new Template(image, place).spawn(core, first, codecs, id -> id)[0];
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }

  public int size() {
    return image.size();
  }

  /**
   * Queues a copy of every entity and edge and sets the singletons, or else does nothing. Returns
   * the handles.
   *
   * @param overrides the components to have instead or as well
   * @param outside maps a reference to an entity that is not in the image
   */
  public long[] spawn(Core core, Variations overrides, Codecs codecs, LongUnaryOperator outside)
      throws SaveException {
    core.changes().checkUnlocked();
    Map<Integer, List<LaneSet<?>>> staged = new HashMap<>();

    long[] handles = core.index().upcoming(image.size());
    LongUnaryOperator references =
        id -> {
          int ordinal = ordinals.of(id);
          return ordinal == Ordinals.ABSENT ? outside.applyAsLong(id) : handles[ordinal];
        };
    Map<Block, LaneSet<?>[]> resolved = new HashMap<>();
    // Nor may a codec's update() free a slot, which would be issued first.
    core.beginIteration();
    try {
      for (Map.Entry<Integer, List<Variation>> entity : overrides.byEntity().entrySet()) {
        staged.put(entity.getKey(), stage(core, entity.getValue(), codecs));
      }
      for (Block block : blocks) {
        resolved.put(block, resolve(block, codecs, references));
      }
    } finally {
      core.endIteration();
    }
    // A codec can reach the world through a resource.
    if (handles.length > 0 && handles[0] != core.index().upcoming(1)[0]) {
      throw codecs.place().error("a codec spawned an entity. Spawn it after this call instead.");
    }
    reserve(core, staged.values());
    int ordinal = 0;
    for (Image.Run run : image.runs()) {
      LaneSet<?>[] lanes = Objects.requireNonNull(resolved.get(run.block()));
      int[] rows = new int[lanes.length];
      for (int row = run.start(); row < run.end(); row++, ordinal++) {
        Arrays.fill(rows, row);
        List<LaneSet<?>> extra = staged.isEmpty() ? null : staged.get(ordinal);
        if (extra == null) {
          core.changes().spawnCopy(lanes, rows);
        } else {
          spawnOverridden(core, lanes, row, extra);
        }
      }
    }
    addOthers(core, resolved, references);
    return handles;
  }

  private void addOthers(
      Core core, Map<Block, LaneSet<?>[]> resolved, LongUnaryOperator references) {
    for (Block block : image.others()) {
      for (LaneSet<?> lanes : Objects.requireNonNull(resolved.get(block))) {
        Part<?, ?> part = core.parts().of(lanes.binding());
        switch (part.kind()) {
          case SINGLETON -> {
            part.lanesOf(Part.NOBODY).copyRow(lanes, 0, 0);
            part.keep(Part.NOBODY);
          }
          case RELATION -> addEdges(core, block, lanes, references);
          case COMPONENT -> throw new IllegalStateException("A component is spawned.");
        }
      }
    }
  }

  private static void addEdges(
      Core core, Block block, LaneSet<?> payloads, LongUnaryOperator references) {
    for (int row = 0; row < block.size(); row++) {
      long source = references.applyAsLong(block.id(row));
      long target = references.applyAsLong(block.target(row));
      if (source != 0 && core.index().isAlive(target)) {
        core.changes().relateCopy(source, payloads, row, target);
      }
    }
  }

  /** Also refuses a world whose schema lacks a component. */
  private void reserve(Core core, Collection<List<LaneSet<?>>> overrides) {
    Map<ComponentBinding<?, ?>, Integer> values = new HashMap<>();
    for (Block block : blocks) {
      block
          .sections()
          .forEach(section -> values.merge(section.lanes().binding(), block.size(), Integer::sum));
    }
    overrides.forEach(
        each -> each.forEach(lanes -> values.merge(lanes.binding(), 1, Integer::sum)));
    core.changes().reserve(image.size(), values);
  }

  private static LaneSet<?>[] resolve(Block block, Codecs codecs, LongUnaryOperator references)
      throws SaveException {
    LaneSet<?>[] resolved = new LaneSet<?>[block.sections().size()];
    for (int i = 0; i < resolved.length; i++) {
      resolved[i] = codecs.resolveCopy(block, block.sections().get(i), references);
    }
    return resolved;
  }

  private static List<LaneSet<?>> stage(Core core, List<Variation> values, Codecs codecs)
      throws SaveException {
    List<LaneSet<?>> staged = new ArrayList<>();
    for (Variation value : values) {
      staged.add(value.lanes(core, codecs));
    }
    return staged;
  }

  private static void spawnOverridden(
      Core core, LaneSet<?>[] lanes, int row, List<LaneSet<?>> overrides) {
    List<LaneSet<?>> all = new ArrayList<>(overrides);
    for (LaneSet<?> own : lanes) {
      if (overrides.stream().noneMatch(override -> override.binding().equals(own.binding()))) {
        all.add(own);
      }
    }
    int[] rows = new int[all.size()];
    Arrays.fill(rows, overrides.size(), rows.length, row);
    core.changes().spawnCopy(all.toArray(LaneSet<?>[]::new), rows);
  }
}
