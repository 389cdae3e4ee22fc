package dev.lanes.ecs.net;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** How the rows of one part go on the wire: a bit for each field, and then the values of some. */
final class Layout {
  /** About what the objects of a row take, beside its values. */
  private static final int ROW_BYTES = 160;

  final Part<?, ?> part;

  /** One for each leaf but the objects that have no codec. */
  final WireField[] fields;

  private final SavedComponent component;
  private final BitSet referring = new BitSet();
  private int wordCount;
  private int objectCount;
  private @Nullable LaneSet<?> scratch;

  Layout(Part<?, ?> part, SavedComponent component, Codecs codecs) {
    this.part = part;
    this.component = component;
    List<WireField> all = new ArrayList<>();
    for (SavedField leaf : component.leaves()) {
      DType dtype = leaf.node().dtype();
      if (leaf.hasCodec() || dtype == DType.STRING) {
        all.add(
            leaf.hasCodec()
                ? new CodedField(leaf, objectCount, component, codecs)
                : new TextField(leaf, objectCount));
        objectCount += leaf.values().length();
      } else if (dtype != null && dtype != DType.OBJECT) {
        all.add(new NumberField(leaf, dtype, wordCount));
        wordCount += leaf.values().length();
      }
    }
    fields = all.toArray(WireField[]::new);
    for (int i = 0; i < fields.length; i++) {
      referring.set(i, fields[i].mayRefer());
    }
  }

  String name() {
    return component.name();
  }

  int wordCount() {
    return wordCount;
  }

  int objectCount() {
    return objectCount;
  }

  /** Returns the positions of the fields that may name entities. The set is shared: don't write. */
  BitSet referring() {
    return referring;
  }

  /** Returns the positions of the fields that a save holds. */
  BitSet savedFields() {
    BitSet saved = new BitSet();
    for (int i = 0; i < fields.length; i++) {
      saved.set(i, fields[i].saved.node().serializable());
    }
    return saved;
  }

  /** Returns the positions of the field with this path, or of those within it. */
  BitSet named(String path) {
    BitSet named = new BitSet();
    List<String> paths = Arrays.stream(fields).map(field -> field.saved.node().path()).toList();
    for (int i = 0; i < fields.length; i++) {
      named.set(i, (paths.get(i) + ".").startsWith(path + "."));
    }
    if (named.isEmpty()) {
      throw new EcsException(
          "%s has no field %s that can be sent, only %s. Check the spelling, and give an object a codec."
              .formatted(name(), path, paths));
    }
    return named;
  }

  /** Returns one row of lanes with the defaults, which the next call overwrites. */
  LaneSet<?> blank() {
    LaneSet<?> lanes = scratch;
    if (lanes == null) {
      lanes = component.defaults().blank(1);
      scratch = lanes;
    }
    lanes.copyRow(component.defaults(), 0, 0);
    return lanes;
  }

  /** Copies the row's fields from lanes, and returns whether any was different. */
  boolean take(LaneSet<?> lanes, int at, Row row) {
    boolean isChanged = false;
    for (int i = row.fields.nextSetBit(0); i >= 0; i = row.fields.nextSetBit(i + 1)) {
      isChanged |= fields[i].take(lanes, at, row);
    }
    return isChanged;
  }

  void write(Row row, BitSet written, BitWriter out, LongPredicate sees) {
    for (int i = 0; i < fields.length; i++) {
      out.writeFlag(written.get(i));
      if (written.get(i)) {
        fields[i].write(row, out, sees);
      }
    }
  }

  Row read(BitReader in) throws PacketException {
    Row row = new Row(this, new BitSet());
    for (int i = 0; i < fields.length; i++) {
      if (in.readFlag()) {
        row.fields.set(i);
        fields[i].read(in, row);
      }
    }
    return row;
  }

  /** Writes those of some fields that the row has. One whose codec fails stays as it is. */
  void give(Row row, BitSet given, LaneSet<?> lanes, LongUnaryOperator locals, Failures failures) {
    for (int i = given.nextSetBit(0); i >= 0; i = given.nextSetBit(i + 1)) {
      try {
        if (row.fields.get(i)) {
          fields[i].give(row, lanes, locals);
        }
      } catch (EcsException failure) {
        failures.add(failure);
      }
    }
  }

  void merge(Row newer, Row into) {
    newer.fields.stream().forEach(i -> fields[i].copy(newer, into));
    into.fields.or(newer.fields);
  }

  void addReferences(Row row, LongList references) {
    if (row.target != 0) {
      references.add(row.target);
    }
    for (int i = referring.nextSetBit(0); i >= 0; i = referring.nextSetBit(i + 1)) {
      if (row.fields.get(i)) {
        fields[i].addReferences(row, references);
      }
    }
  }

  /** Returns about how much memory a row takes, here and in a world. */
  long bytes(Row row) {
    long bytes = ROW_BYTES + (long) Long.BYTES * (wordCount + objectCount) + part.rowBytes();
    for (int i = row.fields.nextSetBit(0); i >= 0; i = row.fields.nextSetBit(i + 1)) {
      bytes += 2 * fields[i].objectBytes(row);
    }
    return bytes;
  }
}
