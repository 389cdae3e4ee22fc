package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.value.PackOutput;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the saved values of rows as numbers or text that are the same in every world and JVM. */
final class SavedValues {
  /** Hears of each value of a saved field: an element of a column, or what a codec writes. */
  interface Visitor {
    void bits(SavedField leaf, int element, long bits);

    /** {@code value} is a {@code String}, null, or a codec's {@code byte[]}. */
    void text(SavedField leaf, int element, @Nullable Object value);
  }

  /**
   * A saved leaf, with what is the same for each row worked out.
   *
   * @param array where its lanes start, if it is one plain number; and otherwise -1
   */
  private record Leaf(SavedField field, int array) {}

  private final Leaf[][] leavesOfPart;
  private final Catalog catalog;
  private final Codecs codecs;
  private final LongUnaryOperator references;

  /** {@code resources} are for the codecs. */
  SavedValues(Core core, Resources resources, String action) {
    catalog = Catalog.of(core);
    leavesOfPart = new Leaf[core.parts().withEvents().size()][];
    codecs = new Codecs(resources, new Place("Cannot " + action));
    references = core.index()::issuedOrNull;
  }

  /** Visits the values of a row in the order of its fields. */
  void visit(Part<?, ?> part, LaneSet<?> lanes, int row, Visitor visitor) {
    for (Leaf leaf : leaves(part)) {
      if (leaf.array >= 0) {
        visitor.bits(leaf.field, 0, lanes.bitsAt(leaf.array, row));
      } else {
        visitEach(catalog.get(part.id()), leaf.field, lanes, row, visitor);
      }
    }
  }

  /** Returns a part's saved fields, in the order that they are visited. */
  Stream<SavedField> saved(Part<?, ?> part) {
    return Arrays.stream(leaves(part)).map(Leaf::field);
  }

  /** Returns whether a visit of the part gives only bits. */
  boolean areNumbers(Part<?, ?> part) {
    return saved(part).noneMatch(leaf -> leaf.hasCodec() || leaf.node().dtype() == DType.STRING);
  }

  private Leaf[] leaves(Part<?, ?> part) {
    Leaf[] leaves = leavesOfPart[part.id()];
    if (leaves == null) {
      leaves = leavesOf(catalog.get(part.id()));
      leavesOfPart[part.id()] = leaves;
    }
    return leaves;
  }

  private void visitEach(
      SavedComponent component, SavedField leaf, LaneSet<?> lanes, int row, Visitor visitor) {
    int column = leaf.columns().start();
    DType dtype = leaf.node().dtype();
    for (int e = 0; e < leaf.values().length(); e++) {
      if (leaf.hasCodec()) {
        visitor.text(leaf, e, encode(component, lanes, row, leaf, e));
      } else if (dtype == DType.STRING) {
        visitor.text(leaf, e, lanes.reference(column, e, row));
      } else {
        long bits = lanes.bits(column, e, row);
        visitor.bits(leaf, e, dtype == DType.ENTITY ? references.applyAsLong(bits) : bits);
      }
    }
  }

  private static Leaf[] leavesOf(SavedComponent component) {
    return component.leaves().stream()
        .filter(leaf -> leaf.node().serializable())
        .map(
            leaf ->
                new Leaf(
                    leaf,
                    isPlainNumber(leaf)
                        ? component.defaults().firstArray(leaf.columns().start())
                        : -1))
        .toArray(Leaf[]::new);
  }

  private static boolean isPlainNumber(SavedField leaf) {
    DType dtype = leaf.node().dtype();
    return !leaf.hasCodec()
        && leaf.values().length() == 1
        && dtype != DType.STRING
        && dtype != DType.ENTITY;
  }

  private byte[] encode(
      SavedComponent component, LaneSet<?> lanes, int row, SavedField leaf, int value) {
    try {
      codecs.place().setComponent(component.name());
      codecs.place().setField(leaf.node().path());
      PackOutput out =
          new PackOutput("codec", codecs.place(), references)
              .madeFor(PackOutput.Purpose.COMPARISON);
      return codecs.of(component).encode(lanes, row, leaf, value, out).bytes();
    } catch (SaveException failure) {
      throw new EcsException(String.valueOf(failure.getMessage()), failure);
    }
  }
}
