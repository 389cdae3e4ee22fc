package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes values to a save, whatever its format. Only Lanes implements it. */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface ValueWriter {
  /** Writes null. */
  void writeNull() throws IOException;

  /** Writes a boolean. */
  void writeBoolean(boolean value) throws IOException;

  /** Writes an integer of any width. */
  void writeLong(long value) throws IOException;

  /** As {@link #writeLong}, for what {@link ValueReader#readInt} will read. */
  default void writeInt(int value) throws IOException {
    writeLong(value);
  }

  /** Writes a float, bit for bit. */
  void writeFloat(float value) throws IOException;

  /** Writes a double, bit for bit. */
  void writeDouble(double value) throws IOException;

  /** Writes a string or null. */
  void writeString(@Nullable String value) throws IOException;

  /** Writes bytes. */
  void writeBytes(byte[] value) throws IOException;

  /** Writes an enum constant by name, or null. */
  void writeEnum(@Nullable Enum<?> value) throws IOException;

  /** Writes a reference or null. Only a reference written this way is kept right by a load. */
  void writeEntity(@Nullable Entity value) throws IOException;

  /** Starts an array. */
  void beginArray() throws IOException;

  /** Ends an array. */
  void endArray() throws IOException;

  /** Starts an object, in which each value follows a {@link #writeName}. */
  void beginObject() throws IOException;

  /** Writes the name of an object's next value. */
  void writeName(String name) throws IOException;

  /** Ends an object. */
  void endObject() throws IOException;
}
