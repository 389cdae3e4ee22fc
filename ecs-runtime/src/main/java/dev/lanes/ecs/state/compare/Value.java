package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.SavedField;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One saved value. A codec's bytes are held as text, so that two can be compared. */
record Value(SavedField leaf, int element, long bits, @Nullable String text) {
  static Value ofText(SavedField leaf, int element, @Nullable Object text) {
    return new Value(leaf, element, 0, text instanceof byte[] bytes ? hex(bytes) : (String) text);
  }

  boolean isSame(Value other) {
    return bits == other.bits && Objects.equals(text, other.text);
  }

  String path() {
    StringBuilder indexes = new StringBuilder();
    int[] shape = leaf.fullShape();
    for (int d = shape.length - 1, rest = element; d >= 0; rest /= shape[d--]) {
      indexes.insert(0, "[" + rest % shape[d] + "]");
    }
    return leaf.node().path() + indexes;
  }

  String describe() {
    DType dtype = leaf.node().dtype();
    if (leaf.hasCodec() || dtype == null) {
      return "MessagePack " + text;
    }
    List<String> constants = leaf.node().enumConstants();
    return switch (dtype) {
      case BOOL -> String.valueOf(bits != 0);
      case UINT8 -> String.valueOf(bits & 0xFF);
      case UINT16 -> String.valueOf(bits & 0xFFFF);
      case UINT32 -> String.valueOf(bits & 0xFFFF_FFFFL);
      case FLOAT32 -> String.valueOf(Float.intBitsToFloat((int) bits));
      case FLOAT64 -> String.valueOf(Double.longBitsToDouble(bits));
      case ENTITY -> String.valueOf(Entity.of(bits));
      case ENUM -> bits < 1 || bits > constants.size() ? "null" : constants.get((int) bits - 1);
      case STRING -> text == null ? "null" : Wording.quote(text);
      case INT8, INT16, INT32, INT64, OBJECT, AUTO -> String.valueOf(bits);
    };
  }

  private static String hex(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      text.append(Integer.toHexString((each & 0xFF) | 0x100), 1, 3);
    }
    return text.toString();
  }
}
