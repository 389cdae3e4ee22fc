package dev.lanes.ecs.persist.json;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.persist.Nesting;
import dev.lanes.ecs.persist.Output;
import dev.lanes.ecs.persist.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes values as standard JSON in UTF-8. */
final class JsonOutput implements Output {
  private final Place place;
  private final LongUnaryOperator references;
  private final JsonGenerator json;
  private final Nesting nesting;
  private final LineLayout layout = new LineLayout();
  private final char[] id = new char[Spellings.LONGEST_ID];

  /** {@code references} turns a handle into the one to save, or into 0 for null. */
  JsonOutput(OutputStream bytes, Place place, LongUnaryOperator references) throws IOException {
    this.place = place;
    this.references = references;
    json = JsonFormat.FACTORY.createGenerator(bytes, JsonEncoding.UTF8).setPrettyPrinter(layout);
    nesting = new Nesting("write", place::error);
  }

  @Override
  public void writeNull() throws IOException {
    nesting.value();
    json.writeNull();
  }

  @Override
  public void writeBoolean(boolean value) throws IOException {
    nesting.value();
    json.writeBoolean(value);
  }

  @Override
  public void writeLong(long value) throws IOException {
    nesting.value();
    json.writeNumber(value);
  }

  @Override
  public void writeFloat(float value) throws IOException {
    if (Float.isFinite(value)) {
      nesting.value();
      json.writeNumber(value);
    } else {
      writeString(Spellings.nonFinite(value));
    }
  }

  @Override
  public void writeDouble(double value) throws IOException {
    if (Double.isFinite(value)) {
      nesting.value();
      json.writeNumber(value);
    } else {
      writeString(Spellings.nonFinite(value));
    }
  }

  @Override
  public void writeString(@Nullable String value) throws IOException {
    nesting.value();
    // Jackson escapes every surrogate, so a lone one survives UTF-8.
    json.writeString(value);
  }

  @Override
  public void writeBytes(byte[] value) throws IOException {
    nesting.value();
    json.writeBinary(value);
  }

  @Override
  public void writeEnum(@Nullable Enum<?> value) throws IOException {
    writeString(value == null ? null : value.name());
  }

  @Override
  public void writeEntity(@Nullable Entity value) throws IOException {
    long saved = references.applyAsLong(Entity.bitsOf(value));
    if (saved == 0) {
      writeNull();
    } else {
      writeId(saved);
    }
  }

  void writeId(long entity) throws IOException {
    nesting.value();
    json.writeString(id, 0, Spellings.formatId(entity, id));
  }

  @Override
  public void beginArray() throws IOException {
    nesting.open(false);
    json.writeStartArray();
  }

  /** Starts an array with a line for each value. */
  void beginArrayBlock() throws IOException {
    beginArray();
    layout.makeBlock();
  }

  @Override
  public void endArray() throws IOException {
    nesting.close(false);
    json.writeEndArray();
  }

  @Override
  public void beginObject() throws IOException {
    nesting.open(true);
    json.writeStartObject();
  }

  /** Starts an object with a line for each key. */
  void beginObjectBlock() throws IOException {
    beginObject();
    layout.makeBlock();
  }

  @Override
  public void writeName(String name) throws IOException {
    if (hasLoneSurrogate(name)) {
      throw place.error("a key has half of a surrogate pair. Write such text as a value instead.");
    }
    nesting.name(name);
    json.writeFieldName(name);
  }

  @Override
  public void endObject() throws IOException {
    nesting.close(true);
    json.writeEndObject();
  }

  /** Ends the last line and flushes. A failed save skips this, so its output never looks whole. */
  void endFile() throws IOException {
    json.writeRaw('\n');
    json.close();
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public Nesting nesting() {
    return nesting;
  }

  /** Jackson would write such a key, and then refuse to read it. */
  private static boolean hasLoneSurrogate(String key) {
    for (int i = 0; i < key.length(); ) {
      int codePoint = key.codePointAt(i);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return true;
      }
      i += Character.charCount(codePoint);
    }
    return false;
  }
}
