package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.state.value.Packed;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.function.LongUnaryOperator;

/** The serializers and codecs of one save, load or spawn, and the resources that they may use. */
public final class Codecs {
  private final Place place;
  private final CodecContext context;
  private final IdentityHashMap<SavedComponent, FieldIo<?>> byComponent = new IdentityHashMap<>(4);

  private PackOutput.Purpose purpose = PackOutput.Purpose.SAVE;
  private ReferenceListener referenceListener = (id, position) -> {};

  public Codecs(Resources resources, Place place) {
    this.place = place;
    context = new Context(resources);
  }

  public Place place() {
    return place;
  }

  public CodecContext context() {
    return context;
  }

  void setPurpose(PackOutput.Purpose purpose) {
    this.purpose = purpose;
  }

  /** Sets what is told of each id that a codec reads, while the place is that of its value. */
  void onReference(ReferenceListener listener) {
    referenceListener = listener;
  }

  public FieldIo<?> of(SavedComponent component) {
    return byComponent.computeIfAbsent(
        component, key -> new FieldIo<>(key, key.binding(), context, place));
  }

  /** Gives a section's row the values that its codecs write for a row of a world. */
  void encode(LaneSet<?> from, int fromRow, Section section, int row, LongUnaryOperator references)
      throws SaveException {
    for (SavedField leaf : section.component().leaves()) {
      if (leaf.hasCodec() && section.holds(leaf)) {
        FieldIo<?> io = enter(section, leaf);
        for (int value = 0; value < leaf.values().length(); value++) {
          section.setCoded(
              row,
              leaf,
              value,
              io.encode(
                  from,
                  fromRow,
                  leaf,
                  value,
                  new PackOutput("codec", place, references).madeFor(purpose)));
        }
      }
    }
  }

  /**
   * Makes lanes hold a section's values as a world needs them: references are mapped, and codecs
   * have run. {@code lanes} are the section's own, or a copy of its {@link #unresolvedColumns}.
   */
  void resolve(Block block, Section section, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    for (SavedField leaf : section.component().leaves()) {
      if (leaf.hasCodec()) {
        decode(block, section, leaf, lanes, references);
      } else if (leaf.node().dtype() == DType.ENTITY) {
        mapReferences(block, section, leaf, lanes, references);
      }
    }
    place.clear();
  }

  /** As {@link #resolve}, leaving the section as it is. The lanes may share its other columns. */
  LaneSet<?> resolveCopy(Block block, Section section, LongUnaryOperator references)
      throws SaveException {
    BitSet columns = unresolvedColumns(section.component());
    LaneSet<?> lanes =
        columns.isEmpty() ? section.lanes() : section.lanes().withCopied(columns, block.size());
    resolve(block, section, lanes, references);
    return lanes;
  }

  /** Returns the columns that {@link #resolve} writes. */
  private static BitSet unresolvedColumns(SavedComponent component) {
    BitSet columns = new BitSet();
    for (SavedField leaf : component.leaves()) {
      if (leaf.hasCodec() || leaf.node().dtype() == DType.ENTITY) {
        columns.set(leaf.columns().start(), leaf.columns().end());
      }
    }
    return columns;
  }

  /** Replaces each reference of a leaf in place. {@code references} may refuse one. */
  void mapReferences(
      Block block, Section section, SavedField leaf, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    Column column = section.component().column(leaf);
    int length = block.size() * column.stride();
    for (int lane = 0; lane < column.laneCount(); lane++) {
      long[] ids = (long[]) lanes.lane(leaf.columns().start(), lane);
      for (int i = 0; i < length; i++) {
        try {
          ids[i] = ids[i] == 0 ? 0 : references.applyAsLong(ids[i]);
        } catch (EcsException refused) {
          enter(section, leaf);
          throw block.error(i / column.stride(), place, String.valueOf(refused.getMessage()));
        }
      }
    }
  }

  FieldIo<?> enter(Section section, SavedField leaf) {
    place.setComponent(section.component().name());
    place.setField(leaf.node().path());
    return of(section.component());
  }

  private void decode(
      Block block, Section section, SavedField leaf, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    FieldIo<?> io = enter(section, leaf);
    LongList ids = new LongList();
    LongUnaryOperator heard =
        id -> {
          ids.add(id);
          return references.applyAsLong(id);
        };
    for (int row = 0; row < block.size(); row++) {
      place.setEntity(block.id(row));
      for (int value = 0; value < leaf.values().length(); value++) {
        Packed packed = section.codedOrNull(row, leaf, value);
        if (packed != null) {
          ids.clear();
          io.decode(lanes, row, leaf, value, packed, heard);
          for (int i = 0; i < ids.size(); i++) {
            referenceListener.read(ids.get(i), packed.position());
          }
        }
      }
    }
  }

  /** Hears of an id that a codec has read, and may refuse it. */
  interface ReferenceListener {
    void read(long id, long position) throws SaveException;
  }

  private record Context(Resources resources) implements CodecContext {
    @Override
    public <R> R resource(Class<R> type) {
      try {
        return resources.get(type);
      } catch (EcsException missing) {
        throw new EcsException(
            missing.getMessage() + " To load a new world with one, pass LoadOption.resource.");
      }
    }
  }
}
