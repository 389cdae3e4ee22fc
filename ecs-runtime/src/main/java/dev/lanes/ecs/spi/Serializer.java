package dev.lanes.ecs.spi;

import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.state.value.PackOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Moves one value at a time between a pool and a save. The runtime walks names, nested records and
 * shapes, so matching and its errors exist once; the generated subclass knows types and codecs.
 *
 * <p>Fields are numbered depth first from 0, a nested record before its own fields. A value is a
 * whole field that has a codec, an element of a field that has an element codec, or an element of
 * any other column. {@code at} holds the index in each enclosing array dimension, outermost first,
 * and may be longer than needed.
 *
 * @param <P> the generated pool
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public abstract class Serializer<P> {
  /** For generated code. */
  protected Serializer() {}

  /** Writes one value of a row. */
  public abstract void write(
      P pool, int row, int field, int[] at, ValueWriter out, CodecContext context)
      throws IOException;

  /** Reads one value into a row. A value that doesn't fit throws {@code EcsException}. */
  public abstract void read(
      P pool, int row, int field, int[] at, ValueReader in, CodecContext context)
      throws IOException;

  /** Writes a value that may be null, which its codec is spared. */
  protected static <T> void writeNullable(
      Codec<T> codec, @Nullable T value, ValueWriter out, CodecContext context) throws IOException {
    if (value == null) {
      out.writeNull();
    } else {
      codec.write(value, out, context);
      if (out instanceof PackOutput packed && packed.isNull()) {
        throw new SaveException(
            "its codec wrote null, so the field would load as null, which it is not. Put what may"
                + " be null in an array or an object.");
      }
    }
  }

  /** Reads what {@link #writeNullable} wrote. */
  protected static <T> @Nullable T readNullable(
      Codec<T> codec, ValueReader in, CodecContext context) throws IOException {
    if (in.peek() == ValueReader.Kind.NULL) {
      in.skipValue();
      return null;
    }
    return codec.read(in, context);
  }

  /** Returns the exception for a field number that names no saved value. */
  protected static IllegalArgumentException noSuchField(int field) {
    return new IllegalArgumentException("Field " + field + " is not a saved value.");
  }
}
