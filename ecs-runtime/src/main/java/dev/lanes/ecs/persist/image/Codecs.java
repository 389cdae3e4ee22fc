package dev.lanes.ecs.persist.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.value.PackOutput;
import dev.lanes.ecs.persist.value.Packed;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Column;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.LongList;
import dev.lanes.ecs.storage.Resources;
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

  /** Gives a part's row the values that its codecs write for a row of a world. */
  void encode(LaneSet<?> from, int fromRow, Part part, int row, LongUnaryOperator references)
      throws SaveException {
    for (SavedField leaf : part.component().leaves()) {
      if (leaf.hasCodec() && part.holds(leaf)) {
        FieldIo<?> io = enter(part, leaf);
        for (int value = 0; value < leaf.values().length(); value++) {
          part.setCoded(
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
   * Makes lanes hold a part's values as a world needs them: references are mapped, and codecs have
   * run. {@code lanes} are the part's own, or a copy of its {@link #unresolvedColumns}.
   */
  void resolve(Block block, Part part, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    for (SavedField leaf : part.component().leaves()) {
      if (leaf.hasCodec()) {
        decode(block, part, leaf, lanes, references);
      } else if (leaf.node().dtype() == DType.ENTITY) {
        mapReferences(block, part, leaf, lanes, references);
      }
    }
    place.clear();
  }

  /** As {@link #resolve}, leaving the part as it is. The lanes may share its other columns. */
  LaneSet<?> resolveCopy(Block block, Part part, LongUnaryOperator references)
      throws SaveException {
    BitSet columns = unresolvedColumns(part.component());
    LaneSet<?> lanes =
        columns.isEmpty() ? part.lanes() : part.lanes().withCopied(columns, block.size());
    resolve(block, part, lanes, references);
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
      Block block, Part part, SavedField leaf, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    Column column = part.component().column(leaf);
    int length = block.size() * column.stride();
    for (int lane = 0; lane < column.laneCount(); lane++) {
      long[] ids = (long[]) lanes.lane(leaf.columns().start(), lane);
      for (int i = 0; i < length; i++) {
        try {
          ids[i] = ids[i] == 0 ? 0 : references.applyAsLong(ids[i]);
        } catch (EcsException refused) {
          enter(part, leaf);
          throw block.error(i / column.stride(), place, String.valueOf(refused.getMessage()));
        }
      }
    }
  }

  FieldIo<?> enter(Part part, SavedField leaf) {
    place.setComponent(part.component().name());
    place.setField(leaf.node().path());
    return of(part.component());
  }

  private void decode(
      Block block, Part part, SavedField leaf, LaneSet<?> lanes, LongUnaryOperator references)
      throws SaveException {
    FieldIo<?> io = enter(part, leaf);
    LongList ids = new LongList();
    LongUnaryOperator heard =
        id -> {
          ids.add(id);
          return references.applyAsLong(id);
        };
    for (int row = 0; row < block.size(); row++) {
      place.setEntity(block.id(row));
      for (int value = 0; value < leaf.values().length(); value++) {
        Packed packed = part.codedOrNull(row, leaf, value);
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
