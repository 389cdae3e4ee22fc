package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.annotations.Layout;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.value.Chunks;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackReader;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Turns an archetype's lanes into values by name, which are then matched as those of JSON are. */
final class ChangedRows {
  private final List<FileComponent> components;
  private final int rows;
  private final IdentityHashMap<FileField, Values> values = new IdentityHashMap<>();
  private final PackWriter out = new PackWriter();

  /** A leaf's values: a primitive array, or one of {@link Packed}. */
  private record Values(FileComponent.Leaf leaf, Object array) {}

  /** Reads the lanes of these components. */
  ChangedRows(List<FileComponent> components, int rows, PackReader in, Chunks bytes)
      throws SaveException {
    this.components = components;
    this.rows = rows;
    for (FileComponent component : components) {
      in.requireArray(component.leaves().size());
      for (FileComponent.Leaf leaf : component.leaves()) {
        values.put(leaf.field(), new Values(leaf, read(leaf, in, bytes)));
      }
    }
  }

  void drainInto(EntitySink sink, Block ids, Kind kind, LoadContext context) throws IOException {
    for (int row = 0; row < rows; row++) {
      sink.beginEntity();
      sink.setId(ids.id(row), Place.NO_POSITION);
      sink.setTarget(kind == Kind.RELATION ? ids.target(row) : 0);
      for (FileComponent component : components) {
        if (sink.beginComponent(component.name(), () -> Place.NO_POSITION)) {
          for (FileField field : component.fields()) {
            pack(field, 0, row, 0);
            Packed value = new Packed(out.take(), Place.NO_POSITION);
            sink.field(field.name(), PackInput.exact(value, context.place()));
          }
          sink.endComponent();
        }
      }
      sink.endEntity();
      context.progress().advance(0);
    }
  }

  private Object read(FileComponent.Leaf leaf, PackReader in, Chunks bytes) throws SaveException {
    leaf.readHeader(rows, in);
    if ((long) rows * leaf.width() > Integer.MAX_VALUE - 8) {
      throw in.malformed("a field has more values than a Java array");
    }
    int count = rows * leaf.width();
    if (leaf.isBinary()) {
      Object array = leaf.kind().newLane(count);
      leaf.read(new Slice(leaf.kind(), array, 0, count), in, bytes);
      return array;
    }
    Packed[] packed = new Packed[count];
    for (int i = 0; i < count; i++) {
      packed[i] = in.readPacked(out);
    }
    return packed;
  }

  private void pack(FileField field, int dimension, int row, int value) {
    if (dimension < field.walkedShape().size()) {
      int length = field.walkedShape().get(dimension);
      out.writeArrayHeader(length);
      for (int i = 0; i < length; i++) {
        pack(field, dimension + 1, row, value * length + i);
      }
    } else if (field.isLeaf()) {
      Values held = Objects.requireNonNull(values.get(field));
      boolean byLane = held.leaf.isBinary() && field.layout() == Layout.LANES;
      packValue(held, byLane ? value * rows + row : row * held.leaf.width() + value);
    } else {
      out.writeMapHeader(field.fields().size());
      for (FileField inner : field.fields()) {
        out.writeString(inner.name());
        pack(inner, 0, row, value);
      }
    }
  }

  private void packValue(Values held, int at) {
    FileField field = held.leaf.field();
    Object array = held.array;
    if (!held.leaf.isBinary()) {
      out.writeRaw(((Packed[]) array)[at].bytes());
      return;
    }
    switch (Objects.requireNonNull(field.dtype())) {
      case BOOL -> out.writeBoolean(((boolean[]) array)[at]);
      case INT8 -> out.writeLong(((byte[]) array)[at]);
      case INT16 -> out.writeLong(((short[]) array)[at]);
      case INT32 -> out.writeLong(((int[]) array)[at]);
      case INT64 -> out.writeLong(((long[]) array)[at]);
      case UINT8 -> out.writeLong(Byte.toUnsignedLong(((byte[]) array)[at]));
      case UINT16 -> out.writeLong(Short.toUnsignedLong(((short[]) array)[at]));
      case UINT32 -> out.writeLong(Integer.toUnsignedLong(((int[]) array)[at]));
      case FLOAT32 -> out.writeFloat(((float[]) array)[at]);
      case FLOAT64 -> out.writeDouble(((double[]) array)[at]);
      case ENUM -> {
        int code = Short.toUnsignedInt(((short[]) array)[at]);
        out.writeString(code == 0 ? null : field.constants().get(code - 1));
      }
      case ENTITY -> {
        long id = ((long[]) array)[at];
        boolean isId = Handles.index(id) >= 0 && Handles.generation(id) > 0;
        out.writeString(isId && !Ids.isProvisional(id) ? Wording.id(id) : null);
      }
      case STRING, OBJECT, AUTO -> throw new IllegalStateException(field + " has no bytes.");
    }
  }
}
