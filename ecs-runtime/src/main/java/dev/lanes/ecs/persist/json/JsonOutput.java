package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.value.Spellings;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes values as JSON in UTF-8. */
final class JsonOutput implements ValueWriter {
  /** Two ints and a letter. */
  private static final int LONGEST_ID = 21;

  private final JsonGenerator json;
  private final LineLayout layout;
  private final boolean isPython;
  private final char[] id = new char[LONGEST_ID];
  private boolean quotesLongs;

  private JsonOutput(OutputStream bytes, LineLayout layout, boolean isPython) throws IOException {
    this.layout = layout;
    this.isPython = isPython;
    json =
        JsonFormat.factory(Limits.DEFAULT)
            .createGenerator(bytes, JsonEncoding.UTF8)
            .setPrettyPrinter(layout);
  }

  /** Returns a writer of standard JSON. */
  static JsonOutput standard(OutputStream bytes) throws IOException {
    return new JsonOutput(bytes, new LineLayout(2), false);
  }

  /**
   * Returns a writer like Python's: ASCII, each value on a line, doubles, and NaN without quotes.
   */
  static JsonOutput python(OutputStream bytes) throws IOException {
    JsonOutput out = new JsonOutput(bytes, new LineLayout(4), true);
    out.json.enable(JsonWriteFeature.ESCAPE_NON_ASCII.mappedFeature());
    return out;
  }

  /** Makes it write as strings the whole numbers that a double could round. */
  void quoteLongs() {
    quotesLongs = true;
  }

  @Override
  public void writeNull() throws IOException {
    json.writeNull();
  }

  @Override
  public void writeBoolean(boolean value) throws IOException {
    json.writeBoolean(value);
  }

  @Override
  public void writeLong(long value) throws IOException {
    if (quotesLongs && Spellings.needsQuotes(value)) {
      json.writeString(Long.toString(value));
    } else {
      json.writeNumber(value);
    }
  }

  @Override
  public void writeFloat(float value) throws IOException {
    if (isPython) {
      writeDouble(value);
    } else if (Float.isFinite(value)) {
      json.writeNumber(value);
    } else {
      json.writeString(Spellings.of(value));
    }
  }

  @Override
  public void writeDouble(double value) throws IOException {
    if (Double.isFinite(value)) {
      json.writeNumber(value);
    } else if (isPython) {
      json.writeNumber(Double.toString(value));
    } else {
      json.writeString(Spellings.of(value));
    }
  }

  @Override
  public void writeString(@Nullable String value) throws IOException {
    // Jackson escapes every surrogate, so a lone one survives UTF-8.
    json.writeString(value);
  }

  @Override
  public void writeBytes(byte[] value) throws IOException {
    json.writeBinary(value);
  }

  @Override
  public void writeEnum(@Nullable Enum<?> value) throws IOException {
    writeString(value == null ? null : value.name());
  }

  @Override
  public void writeEntity(@Nullable Entity value) throws IOException {
    if (value == null) {
      writeNull();
    } else {
      writeId(value.bits());
    }
  }

  void writeId(long entity) throws IOException {
    int letter = NumberOutput.outputInt(Handles.index(entity), id, 0);
    id[letter] = 'v';
    json.writeString(id, 0, NumberOutput.outputInt(Handles.generation(entity), id, letter + 1));
  }

  @Override
  public void beginArray() throws IOException {
    json.writeStartArray();
    if (isPython) {
      layout.makeBlock();
    }
  }

  /** Starts an array with a line for each value. */
  void beginArrayBlock() throws IOException {
    beginArray();
    layout.makeBlock();
  }

  @Override
  public void endArray() throws IOException {
    json.writeEndArray();
  }

  @Override
  public void beginObject() throws IOException {
    json.writeStartObject();
    if (isPython) {
      layout.makeBlock();
    }
  }

  /** Starts an object with a line for each key. */
  void beginObjectBlock() throws IOException {
    beginObject();
    layout.makeBlock();
  }

  @Override
  public void writeName(String name) throws IOException {
    json.writeFieldName(name);
  }

  @Override
  public void endObject() throws IOException {
    json.writeEndObject();
  }

  /** Writes JSON text as it is, where a value belongs. */
  void writeRawValue(SerializedString text) throws IOException {
    json.writeRawValue(text);
  }

  /** Writes JSON text as it is. */
  void writeRaw(SerializedString text) throws IOException {
    json.writeRaw(text);
  }

  /** Sets whether values in the open block come with nothing between, to fill in a template. */
  void muteSeparators(boolean muted) {
    layout.setMuted(muted);
  }

  void flush() throws IOException {
    json.flush();
  }

  /** Ends the last line and flushes. A failed save skips this, so its output never looks whole. */
  void endFile() throws IOException {
    json.writeRaw('\n');
    json.close();
  }
}
