package dev.lanes.ecs.save.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;

/** Copies one value between Jackson's tokens and a save. */
final class TokenCopy {
  private TokenCopy() {}

  static void write(JsonParser tokens, ValueWriter out) throws IOException {
    for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
      switch (token) {
        case START_OBJECT -> out.beginObject();
        case END_OBJECT -> out.endObject();
        case START_ARRAY -> out.beginArray();
        case END_ARRAY -> out.endArray();
        case FIELD_NAME -> out.writeName(tokens.currentName());
        case VALUE_STRING -> out.writeString(tokens.getText());
        case VALUE_TRUE, VALUE_FALSE -> out.writeBoolean(tokens.getBooleanValue());
        case VALUE_NULL -> out.writeNull();
        case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> writeNumber(tokens, out);
        default -> out.writeBytes(tokens.getBinaryValue());
      }
    }
  }

  static void read(ValueReader in, JsonGenerator tokens) throws IOException {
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

  private static void writeNumber(JsonParser tokens, ValueWriter out) throws IOException {
    switch (tokens.getNumberType()) {
      case INT, LONG -> out.writeLong(tokens.getLongValue());
      case BIG_INTEGER, BIG_DECIMAL -> out.writeString(tokens.getText());
      case FLOAT -> writeFloat(tokens.getFloatValue(), out);
      case DOUBLE -> writeDouble(tokens.getDoubleValue(), out);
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
