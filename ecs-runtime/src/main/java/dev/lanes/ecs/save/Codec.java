package dev.lanes.ecs.save;

import java.io.IOException;

/**
 * Saves and loads the value of a field that names it in {@code @Field(codec)}. It never sees a null
 * value: Lanes saves those itself, so the one value that it writes must not be null.
 *
 * @param <T> the field's type, or the type of its elements
 */
public interface Codec<T> {
  /** Writes exactly one value, which may be an array or an object. */
  void write(T value, ValueWriter out, CodecContext context) throws IOException;

  /** Reads exactly the value that {@link #write} wrote. */
  T read(ValueReader in, CodecContext context) throws IOException;
}
