package dev.lanes.ecs.persist.compare;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.image.Catalog;
import dev.lanes.ecs.persist.image.Codecs;
import dev.lanes.ecs.persist.image.SavedComponent;
import dev.lanes.ecs.persist.image.SavedField;
import dev.lanes.ecs.persist.value.PackOutput;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.Resources;
import dev.lanes.ecs.storage.Store;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the saved values of rows as numbers or text that are the same in every world and JVM. */
final class SavedValues {
  /** One value of a saved field: an element of a column, or what a codec writes. */
  interface Visitor {
    /**
     * {@code value} is a {@code String}, a codec's {@code byte[]}, or else null with {@code bits}.
     */
    void visit(SavedField leaf, int element, long bits, @Nullable Object value);
  }

  private final Catalog catalog;
  private final Codecs codecs;
  private final LongUnaryOperator references;

  /** {@code resources} are for the codecs. */
  SavedValues(Core core, Resources resources, String action) {
    catalog = Catalog.of(core);
    codecs = new Codecs(resources, new Place("Cannot " + action));
    references = core.index()::issuedOrNull;
  }

  /** Visits the values of a row in the order of its fields. */
  void visit(Store<?, ?> store, LaneSet<?> lanes, int row, Visitor visitor) {
    SavedComponent component = catalog.get(store.id());
    for (int i = 0; i < component.leaves().size(); i++) {
      SavedField leaf = component.leaves().get(i);
      int column = leaf.columns().start();
      DType dtype = leaf.node().dtype();
      for (int e = 0; leaf.node().serializable() && e < leaf.values().length(); e++) {
        if (leaf.hasCodec()) {
          visitor.visit(leaf, e, 0, encode(component, lanes, row, leaf, e));
        } else if (dtype == DType.STRING) {
          visitor.visit(leaf, e, 0, lanes.reference(column, e, row));
        } else if (dtype == DType.ENTITY) {
          visitor.visit(leaf, e, references.applyAsLong(lanes.bits(column, e, row)), null);
        } else {
          visitor.visit(leaf, e, lanes.bits(column, e, row), null);
        }
      }
    }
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
