package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.value.PackInput;
import java.io.IOException;
import java.util.function.Predicate;

/** Copies one value between Jackson's tokens and a save. */
final class TokenCopy {
  private TokenCopy() {}

  /**
   * {@code big} says which numbers to write as strings, and {@code tagsBig} whether to tag those.
   */
  static void write(TokenTree tree, Predicate<Object> big, boolean tagsBig, ValueWriter out)
      throws IOException {
    Object value = tree.value();
    if (tree.token() == JsonToken.START_OBJECT) {
      out.beginObject();
      for (TokenTree child : tree.children()) {
        out.writeName(child.name());
        write(child, big, tagsBig, out);
      }
      out.endObject();
    } else if (tree.token() == JsonToken.START_ARRAY) {
      out.beginArray();
      for (TokenTree child : tree.children()) {
        write(child, big, tagsBig, out);
      }
      out.endArray();
    } else if (value == null) {
      out.writeNull();
    } else if (!big.test(value)) {
      writeScalar(value, out);
    } else if (tagsBig) {
      BigNumbers.writeTagged(value, out);
    } else {
      out.writeString(value.toString());
    }
  }

  static void read(ValueReader in, JsonGenerator tokens) throws IOException {
    if (in instanceof PackInput packed
        && (in.peek() == ValueReader.Kind.OBJECT
            ? BigNumbers.readTagged(packed, tokens)
            : BigNumbers.readExact(packed, tokens))) {
      return;
    }
    switch (in.peek()) {
      case NULL -> {
        in.skipValue();
        tokens.writeNull();
      }
      case BOOLEAN -> tokens.writeBoolean(in.readBoolean());
      case INTEGER -> readInteger(in, tokens);
      case DECIMAL -> tokens.writeNumber(in.readDouble());
      case STRING -> tokens.writeString(in.readString());
      case ARRAY -> {
        in.beginArray();
        tokens.writeStartArray();
        while (in.hasNext()) {
          read(in, tokens);
        }
        in.endArray();
        tokens.writeEndArray();
      }
      case OBJECT -> {
        in.beginObject();
        tokens.writeStartObject();
        while (in.hasNext()) {
          tokens.writeFieldName(in.readName());
          read(in, tokens);
        }
        in.endObject();
        tokens.writeEndObject();
      }
    }
  }

  /** Gives an untyped value the {@code Integer} that Jackson's own parser would. */
  private static void readInteger(ValueReader in, JsonGenerator tokens) throws IOException {
    long value = in.readLong();
    if (value == (int) value) {
      tokens.writeNumber((int) value);
    } else {
      tokens.writeNumber(value);
    }
  }

  private static void writeScalar(Object value, ValueWriter out) throws IOException {
    if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Long whole) {
      out.writeLong(whole);
    } else if (value instanceof Float single) {
      writeFloat(single, out);
    } else if (value instanceof Double real) {
      writeDouble(real, out);
    } else if (value instanceof byte[] bytes) {
      out.writeBytes(bytes);
    } else {
      out.writeString((String) value);
    }
  }

  /**
   * It is read back through a double, so it is written as the one that its shortest text spells, in
   * any format. A few floats would round from that to a neighbour.
   */
  private static void writeFloat(float value, ValueWriter out) throws IOException {
    double spelled = Double.parseDouble(NumberOutput.toString(value, true));
    writeDouble((float) spelled == value ? spelled : value, out);
  }

  /** Jackson reads only the plain "NaN". */
  private static void writeDouble(double value, ValueWriter out) throws IOException {
    out.writeDouble(Double.isNaN(value) ? Double.NaN : value);
  }
}
