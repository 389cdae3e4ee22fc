package dev.lanes.ecs.spi;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.slots.References;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The checks and conversions of generated accessors. Each check is small enough to inline; its
 * {@code rows}, {@code row} and {@code field} serve only to word a refusal, and the row is -1 if
 * there is none.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class Values {
  private Values() {}

  /** Returns a value that fits {@code INT8}. */
  public static byte int8(long value, Rows rows, int row, String field) {
    if (value != (byte) value) {
      throw doesNotFit(value, "INT8 (-128 to 127)", rows, row, field);
    }
    return (byte) value;
  }

  /** Returns a value that fits {@code INT16}. */
  public static short int16(long value, Rows rows, int row, String field) {
    if (value != (short) value) {
      throw doesNotFit(value, "INT16 (-32768 to 32767)", rows, row, field);
    }
    return (short) value;
  }

  /** Returns a value that fits {@code INT32}. */
  public static int int32(long value, Rows rows, int row, String field) {
    if (value != (int) value) {
      throw doesNotFit(value, "INT32 (-2147483648 to 2147483647)", rows, row, field);
    }
    return (int) value;
  }

  /** Returns the bits of a value that fits {@code UINT8}. */
  public static byte uint8(long value, Rows rows, int row, String field) {
    if (value >>> 8 != 0) {
      throw doesNotFit(value, "UINT8 (0 to 255)", rows, row, field);
    }
    return (byte) value;
  }

  /** Returns the bits of a value that fits {@code UINT16}. */
  public static short uint16(long value, Rows rows, int row, String field) {
    if (value >>> 16 != 0) {
      throw doesNotFit(value, "UINT16 (0 to 65535)", rows, row, field);
    }
    return (short) value;
  }

  /** Returns the bits of a value that fits {@code UINT32}. */
  public static int uint32(long value, Rows rows, int row, String field) {
    if (value >>> 32 != 0) {
      throw doesNotFit(value, "UINT32 (0 to 4294967295)", rows, row, field);
    }
    return (int) value;
  }

  /** Rounds to {@code FLOAT32}, refusing a finite value that would become infinite. */
  public static float float32(double value, Rows rows, int row, String field) {
    if (Float.isInfinite((float) value) && !Double.isInfinite(value)) {
      throw doesNotFit(value, "FLOAT32 (up to about 3.4E38)", rows, row, field);
    }
    return (float) value;
  }

  /** Returns an entity's bits as a fixed world holds them. */
  public static int entity(long bits, Rows rows, int row, String field) {
    if (!References.fits(bits)) {
      throw foreignEntity(bits, rows, row, field);
    }
    return References.pack(bits);
  }

  /** Reverses {@link #entity}. */
  public static long entityBits(int reference) {
    return References.unpack(reference);
  }

  /** Returns an index that is within its dimension. */
  public static int index(int index, int length, Rows rows, int row, String field) {
    if (index < 0 || index >= length) {
      throw outsideShape(index, length, rows, row, field);
    }
    return index;
  }

  /** Returns a position in a collection, which must be below a limit. */
  public static int position(int at, int limit, Rows rows, int row, String field) {
    if (at < 0 || at >= limit) {
      throw outsideCollection(at, limit, rows, row, field);
    }
    return at;
  }

  /** Refuses a null array or record. */
  public static void present(@Nullable Object value, Rows rows, int row, String field) {
    if (value == null) {
      throw refusal(rows, row, field, "null cannot be stored in lanes. Pass a value.");
    }
  }

  /** Refuses an array of the wrong length. */
  public static void length(int actual, int expected, Rows rows, int row, String field) {
    if (actual != expected) {
      throw wrongLength(actual, expected, rows, row, field);
    }
  }

  /**
   * Returns a cursor's row, which is negative once its loop has ended. One from an accessor has an
   * epoch instead, which must not have advanced.
   */
  public static int liveRow(int row, @Nullable Epoch epoch, long madeAt, String component) {
    if (row < 0 || (epoch != null && epoch.now() != madeAt)) {
      throw keptRef(row, component);
    }
    return row;
  }

  /** As {@link #liveRow}, for a write. */
  public static int writableRow(int row, @Nullable Epoch epoch, long madeAt, String component) {
    writable(epoch, component);
    return liveRow(row, epoch, madeAt, component);
  }

  /** Refuses a write with an epoch from {@link Epoch#readBy}. */
  public static void writable(@Nullable Epoch epoch, String component) {
    if (epoch != null && epoch.reader() != null) {
      throw onlyRead(epoch, component);
    }
  }

  /** Returns what a lane holds for an enum constant: 0 for null, else the ordinal plus 1. */
  @SuppressWarnings("EnumOrdinal") // codes stay in memory; saves go by name
  public static short enumCode(@Nullable Enum<?> constant) {
    return (short) (constant == null ? 0 : constant.ordinal() + 1);
  }

  /** Reverses {@link #enumCode}. */
  public static <E extends Enum<E>> @Nullable E enumConstant(short code, E[] constants) {
    if (code < 0 || code > constants.length) {
      throw noSuchConstant(code, constants);
    }
    return code == 0 ? null : constants[code - 1];
  }

  private static EcsException noSuchConstant(short code, Enum<?>[] constants) {
    return new EcsException(
        "An enum field holds %d, which is none of %s. Look for a write to its raw lane or bytes, which must be 0 to %d."
            .formatted(code, Arrays.toString(constants), constants.length));
  }

  private static EcsException doesNotFit(
      Number value, String dtype, Rows rows, int row, String field) {
    String problem = value + " does not fit " + dtype + ". Clamp the value or widen the dtype.";
    return refusal(rows, row, field, problem);
  }

  private static EcsException foreignEntity(long bits, Rows rows, int row, String field) {
    String problem =
        Entity.of(bits)
            + " does not fit a fixed world's 32-bit reference. Pass an entity of this world.";
    return refusal(rows, row, field, problem);
  }

  private static EcsException outsideShape(
      int index, int length, Rows rows, int row, String field) {
    String problem = "index " + index + " is outside the shape. Use 0 to " + (length - 1) + ".";
    return refusal(rows, row, field, problem);
  }

  private static EcsException outsideCollection(
      int at, int limit, Rows rows, int row, String field) {
    String remedy = limit == 0 ? "It is empty." : "Use 0 to " + (limit - 1) + ".";
    return refusal(rows, row, field, "the collection has no index " + at + ". " + remedy);
  }

  private static EcsException wrongLength(
      int actual, int expected, Rows rows, int row, String field) {
    String problem =
        "the shape needs an array of length "
            + expected
            + ", but this one has "
            + actual
            + ". Pass an array that matches @Field(shape).";
    return refusal(rows, row, field, problem);
  }

  private static EcsException onlyRead(Epoch epoch, String component) {
    return new EcsException(
        "%s wrote %s, which its @Uses lists under `reads`, so other jobs may be reading it. List it under `writes`."
            .formatted(epoch.reader(), component));
  }

  private static EcsException keptRef(int row, String component) {
    return new EcsException(
        "A ref or view of %s was used after %s. Keep the Entity instead, and use the generated Access class."
            .formatted(component, row < 0 ? "its loop ended" : "an update() or a restore"));
  }

  static EcsException refusal(Rows rows, int row, String field, String problem) {
    long entity = row < 0 ? 0 : rows.entityAt(row);
    return new EcsException(
        rows.componentName()
            + (field.isEmpty() ? "" : "." + field)
            + (entity == 0 ? "" : " of " + Handles.entity(entity))
            + ": "
            + problem);
  }
}
