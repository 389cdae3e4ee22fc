package dev.lanes.ecs.tooling;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One stored value of a component or a singleton, read and written in any world of its schema
 * without making the record. The owner of a singleton is 0.
 *
 * @param path such as {@code corners[1].x}
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public record Probe(ComponentType<?> type, String path, FieldInfo field, int column, int element) {
  /** Returns one for each value of a type, in declaration order. */
  public static List<Probe> all(ComponentType<?> type) {
    List<Probe> probes = new ArrayList<>();
    List<FieldInfo> columns =
        Column.of(type.fields()).stream().<FieldInfo>map(Column::field).toList();
    new Walk(type, columns, probes).fields(type.fields(), "", 0);
    return probes;
  }

  private record Walk(ComponentType<?> type, List<FieldInfo> columns, List<Probe> probes) {
    void fields(List<FieldInfo> fields, String outer, int element) {
      fields.forEach(field -> elements(field, outer + field.name(), 0, element));
    }

    void elements(FieldInfo field, String path, int axis, int element) {
      if (axis < field.shape().size()) {
        int length = field.shape().get(axis);
        for (int i = 0; i < length; i++) {
          elements(field, path + "[" + i + "]", axis + 1, element * length + i);
        }
      } else if (field.dtype() == null) {
        fields(field.fields(), path + ".", element);
      } else {
        probes.add(new Probe(type, path, field, columns.indexOf(field), element));
      }
    }
  }

  /** Returns how it is stored. */
  public DType dtype() {
    return Objects.requireNonNull(field.dtype());
  }

  /** Returns its name with its type's, such as {@code Position.x}. */
  public String label() {
    return type.name() + "." + path;
  }

  /** Returns whether it is an integer or a floating-point number. */
  public boolean isNumber() {
    return switch (dtype()) {
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, FLOAT32, FLOAT64 -> true;
      case BOOL, ENUM, ENTITY, STRING, OBJECT, AUTO -> false;
    };
  }

  /** Returns whether an owner had the type at the last update. The methods below need that. */
  public boolean isIn(AnyWorld world, long owner) {
    return Worlds.has(world, type, owner);
  }

  /** Returns it as a number. That of an enum is its ordinal plus 1, or 0 for null. */
  public double number(AnyWorld world, long owner) {
    Part<?, ?> part = Worlds.part(world, type);
    long bits = part.lanesOf(owner).bits(column, element, part.rowOf(owner, Part.NOBODY));
    DType dtype = dtype();
    if (dtype == DType.FLOAT32) {
      return Float.intBitsToFloat((int) bits);
    }
    return dtype == DType.FLOAT64 ? Double.longBitsToDouble(bits) : (double) (bits & mask());
  }

  /** Returns it as stored: a string, an object, or the {@code Long} of its bits. */
  public @Nullable Object read(AnyWorld world, long owner) {
    Part<?, ?> part = Worlds.part(world, type);
    LaneSet<?> lanes = part.lanesOf(owner);
    int row = part.rowOf(owner, Part.NOBODY);
    return isReference()
        ? lanes.reference(column, element, row)
        : (Object) lanes.bits(column, element, row);
  }

  /** Writes what {@link #read} or {@link #stored} gave. It must not be a collection. */
  public void write(AnyWorld world, long owner, @Nullable Object value) {
    Part<?, ?> part = Worlds.part(world, type);
    LaneSet<?> lanes = part.lanesOf(owner);
    int row = part.rowOf(owner, Part.NOBODY);
    if (isReference()) {
      lanes.setReference(column, element, row, value);
    } else {
      lanes.setBits(column, element, row, (Long) Objects.requireNonNull(value));
    }
    lanes.markChanged(row);
    part.keep(owner);
  }

  /** Returns the nearest stored form of a number, or refuses one that the dtype cannot hold. */
  public Long stored(double number) {
    if (dtype() == DType.FLOAT64 && Double.isFinite(number)) {
      return Double.doubleToLongBits(number);
    }
    if (dtype() == DType.FLOAT32 && Float.isFinite((float) number)) {
      return (long) Float.floatToIntBits((float) number);
    }
    long whole = Math.round(number);
    if (!(Math.abs(number) < 0x1p63) || whole != (narrowed(whole) & mask())) {
      throw new EcsException(label() + " cannot hold " + number + ". Stay nearer to 0.");
    }
    return narrowed(whole);
  }

  /** Returns what {@link #read} gave as text, or null for a null, an object or a collection. */
  public @Nullable String text(@Nullable Object value) {
    if (!(value instanceof Long bits) || isReference()) {
      return dtype() == DType.STRING ? (String) value : null;
    }
    return switch (dtype()) {
      case FLOAT32 -> Float.toString(Float.intBitsToFloat(bits.intValue()));
      case FLOAT64 -> Double.toString(Double.longBitsToDouble(bits));
      case BOOL -> Boolean.toString(bits != 0);
      case ENUM -> bits == 0 ? null : field.enumConstants().get(bits.intValue() - 1);
      case ENTITY -> bits == 0 ? null : bits.intValue() + "v" + (bits >>> 32);
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, STRING, OBJECT, AUTO ->
          Long.toString(bits & mask());
    };
  }

  private boolean isReference() {
    return dtype() == DType.STRING || dtype() == DType.OBJECT;
  }

  /** Returns what takes the sign off an unsigned value. */
  private long mask() {
    return switch (dtype()) {
      case UINT8 -> 0xFFL;
      case UINT16 -> 0xFFFFL;
      case UINT32 -> 0xFFFF_FFFFL;
      case INT8, INT16, INT32, INT64, FLOAT32, FLOAT64, BOOL, ENUM, ENTITY, STRING, OBJECT, AUTO ->
          -1L;
    };
  }

  private long narrowed(long whole) {
    int spare = Long.SIZE - Byte.SIZE * LaneKind.of(dtype()).bytes();
    return whole << spare >> spare;
  }
}
