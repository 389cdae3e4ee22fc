package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads values from a save, whatever its format. Each method consumes what it reads, and throws
 * {@link SaveException} with the place in the file if something else is there. Only Lanes
 * implements it.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface ValueReader {
  /** What a value is. */
  enum Kind {
    /** Null. */
    NULL,
    /** True or false. */
    BOOLEAN,
    /** A number written without a fraction or an exponent. */
    INTEGER,
    /** Any other number. */
    DECIMAL,
    /** A string. In JSON, so are bytes, enum constants, references, NaN and the infinities. */
    STRING,
    /** An array. */
    ARRAY,
    /** An object. */
    OBJECT
  }

  /** Returns the kind of the next value without consuming it. */
  Kind peek() throws IOException;

  /** Reads a boolean. */
  boolean readBoolean() throws IOException;

  /** Reads a whole number that fits an {@code int}. */
  int readInt() throws IOException;

  /** Reads a whole number that fits a {@code long}. */
  long readLong() throws IOException;

  /** Reads a float. */
  float readFloat() throws IOException;

  /** Reads a double. */
  double readDouble() throws IOException;

  /** Reads a string. */
  String readString() throws IOException;

  /** Reads a string or null. */
  @Nullable String readNullableString() throws IOException;

  /** Reads bytes. */
  byte[] readBytes() throws IOException;

  /** Reads one of these constants by name, or null. */
  <E extends Enum<E>> @Nullable E readEnum(E[] constants) throws IOException;

  /** Reads a reference, as a handle of the world that is being loaded, or null. */
  @Nullable Entity readEntity() throws IOException;

  /** Starts reading an array. */
  void beginArray() throws IOException;

  /** Ends an array whose values have all been read. */
  void endArray() throws IOException;

  /** Starts reading an object. */
  void beginObject() throws IOException;

  /** Reads the name of an object's next value. */
  String readName() throws IOException;

  /** Ends an object whose values have all been read. */
  void endObject() throws IOException;

  /** Returns whether the current array or object has more to read. */
  boolean hasNext() throws IOException;

  /** Skips the next value, with all that it contains. */
  void skipValue() throws IOException;

  /** Returns an exception for the caller to throw, with this problem and the place in the file. */
  SaveException error(String problem);
}
