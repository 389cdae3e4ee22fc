package dev.lanes.ecs.state.image;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.state.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An image from which any number of copies can be spawned. Threads may share it. */
final class Template {
  /** Takes the entities of a copy in order, and then the rest. */
  interface Sink {
    /** Takes a row of each of the lanes. The array of rows is overwritten afterwards. */
    void entity(LaneSet<?>[] lanes, int[] rows);

    void singleton(LaneSet<?> lanes);

    void edge(long source, LaneSet<?> payloads, int row, long target);

    void events(LaneSet<?> lanes, int count);
  }

  private final Image image;
  private final Ordinals ordinals;
  private final List<Block> blocks;

  Template(Image image, Place place) throws SaveException {
    this.image = image;
    ordinals = Ordinals.requireUnique(image, place);
    blocks = image.allBlocks();
    for (Block block : image.relations()) {
      EdgeCheck.build(image, block, ordinals::of, row -> {}, place);
    }
  }

  int size() {
    return image.size();
  }

  /** Returns whether its copies differ only in their entity fields, and set no singleton. */
  boolean isPlain() {
    return image.components().stream().map(Section::component).allMatch(SavedComponent::isPlain);
  }

  /** Counts the rows of each component and relation in a copy. */
  void count(Map<ComponentBinding<?, ?>, Integer> values) {
    for (Block block : blocks) {
      block
          .sections()
          .forEach(section -> values.merge(section.lanes().binding(), block.size(), Integer::sum));
    }
  }

  /**
   * Does all that can fail of making a copy.
   *
   * @param handles gives the handle of the copy of each entity, by its position
   * @param outside maps a reference to an entity that is not in the image
   */
  Copy resolve(Codecs codecs, IntToLongFunction handles, LongUnaryOperator outside)
      throws SaveException {
    LongUnaryOperator references =
        id -> {
          int ordinal = ordinals.of(id);
          return ordinal == Ordinals.ABSENT
              ? outside.applyAsLong(id)
              : handles.applyAsLong(ordinal);
        };
    Map<Block, LaneSet<?>[]> resolved = new HashMap<>();
    for (Block block : blocks) {
      LaneSet<?>[] lanes = new LaneSet<?>[block.sections().size()];
      for (int i = 0; i < lanes.length; i++) {
        lanes[i] = codecs.resolveCopy(block, block.sections().get(i), references);
      }
      resolved.put(block, lanes);
    }
    return new Copy(resolved, references);
  }

  /** The values of one copy, with its objects made and its references mapped. */
  final class Copy {
    private final Map<Block, LaneSet<?>[]> resolved;
    private final LongUnaryOperator references;

    private Copy(Map<Block, LaneSet<?>[]> resolved, LongUnaryOperator references) {
      this.resolved = resolved;
      this.references = references;
    }

    /**
     * @param overrides gives what an entity has instead or as well, by its position, or null
     */
    void emitEntities(Sink sink, IntFunction<@Nullable List<LaneSet<?>>> overrides) {
      int ordinal = 0;
      for (Image.Run run : image.runs()) {
        LaneSet<?>[] lanes = Objects.requireNonNull(resolved.get(run.block()));
        int[] rows = new int[lanes.length];
        for (int row = run.start(); row < run.end(); row++, ordinal++) {
          List<LaneSet<?>> extra = overrides.apply(ordinal);
          if (extra == null) {
            Arrays.fill(rows, row);
            sink.entity(lanes, rows);
          } else {
            emitOverridden(sink, lanes, row, extra);
          }
        }
      }
    }

    void emitOthers(Sink sink) {
      for (Block block : image.others()) {
        for (LaneSet<?> lanes : Objects.requireNonNull(resolved.get(block))) {
          switch (Kind.of(lanes.binding())) {
            case SINGLETON -> sink.singleton(lanes);
            case RELATION -> emitEdges(sink, block, lanes);
            case EVENT -> sink.events(lanes, block.size());
            case COMPONENT -> throw new IllegalStateException("A component is spawned.");
          }
        }
      }
    }

    private void emitEdges(Sink sink, Block block, LaneSet<?> payloads) {
      for (int row = 0; row < block.size(); row++) {
        long source = references.applyAsLong(block.id(row));
        long target = references.applyAsLong(block.target(row));
        if (source != 0 && target != 0) {
          sink.edge(source, payloads, row, target);
        }
      }
    }

    private static void emitOverridden(
        Sink sink, LaneSet<?>[] lanes, int row, List<LaneSet<?>> overrides) {
      List<LaneSet<?>> all = new ArrayList<>(overrides);
      for (LaneSet<?> own : lanes) {
        if (overrides.stream().noneMatch(override -> override.binding().equals(own.binding()))) {
          all.add(own);
        }
      }
      int[] rows = new int[all.size()];
      Arrays.fill(rows, overrides.size(), rows.length, row);
      sink.entity(all.toArray(LaneSet<?>[]::new), rows);
    }
  }
}
