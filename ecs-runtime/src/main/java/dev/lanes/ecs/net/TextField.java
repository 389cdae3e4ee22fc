package dev.lanes.ecs.net;

import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** A field of strings. They go char by char, so that half a surrogate pair arrives as it is. */
final class TextField extends WireField {
  private static final int STRING_BYTES = 48;

  TextField(SavedField saved, int offset) {
    super(saved, offset);
  }

  @Override
  boolean take(LaneSet<?> lanes, int at, Row row) {
    boolean isChanged = false;
    for (int element = 0; element < count; element++) {
      Object text = lanes.reference(saved.columns().start(), element, at);
      isChanged |= !Objects.equals(text, row.objects[offset + element]);
      row.objects[offset + element] = text;
    }
    return isChanged;
  }

  @Override
  void write(Row row, BitWriter out, LongPredicate sees) {
    for (int element = 0; element < count; element++) {
      String text = (String) row.objects[offset + element];
      out.writeFlag(text != null);
      if (text != null) {
        out.writeSized(text.length());
        for (int i = 0; i < text.length(); i++) {
          boolean isWide = text.charAt(i) > 127;
          out.writeFlag(isWide);
          out.write(text.charAt(i), isWide ? 16 : 7);
        }
      }
    }
  }

  @Override
  void read(BitReader in, Row row) throws PacketException {
    for (int element = 0; element < count; element++) {
      if (in.readFlag()) {
        char[] chars = new char[in.readLength(8)];
        for (int i = 0; i < chars.length; i++) {
          chars[i] = (char) in.read(in.readFlag() ? 16 : 7);
        }
        row.objects[offset + element] = new String(chars);
      }
    }
  }

  @Override
  void give(Row row, LaneSet<?> lanes, LongUnaryOperator locals) {
    for (int element = 0; element < count; element++) {
      lanes.setReference(saved.columns().start(), element, 0, row.objects[offset + element]);
    }
  }

  @Override
  long objectBytes(Row row) {
    long bytes = 0;
    for (int element = 0; element < count; element++) {
      if (row.objects[offset + element] instanceof String text) {
        bytes += STRING_BYTES + 2L * text.length();
      }
    }
    return bytes;
  }
}
