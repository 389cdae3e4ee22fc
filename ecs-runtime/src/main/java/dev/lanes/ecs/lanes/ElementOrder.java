package dev.lanes.ecs.lanes;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of a set's elements or a map's keys: field by field, by value, with null first. */
public final class ElementOrder {
  private final Column[] keys;

  /**
   * @param key the first field of the element
   */
  public ElementOrder(FieldInfo key) {
    keys = Column.of(List.of(key)).toArray(Column[]::new);
  }

  int compare(LaneSet<?> one, int row, LaneSet<?> other, int otherRow) {
    for (int column = 0; column < keys.length; column++) {
      DType dtype = keys[column].dtype();
      for (int element = 0; element < keys[column].width(); element++) {
        int sign =
            dtype == DType.STRING
                ? compare(
                    (String) one.reference(column, element, row),
                    (String) other.reference(column, element, otherRow))
                : compare(
                    dtype, one.bits(column, element, row), other.bits(column, element, otherRow));
        if (sign != 0) {
          return sign;
        }
      }
    }
    return 0;
  }

  private static int compare(@Nullable String one, @Nullable String other) {
    return one == null || other == null
        ? Boolean.compare(one != null, other != null)
        : one.compareTo(other);
  }

  private static int compare(DType dtype, long one, long other) {
    return switch (dtype) {
      case BOOL, INT8, INT16, INT32, INT64 -> Long.compare(one, other);
      case UINT8, UINT16, UINT32, ENUM -> Long.compareUnsigned(one, other);
      case FLOAT32 ->
          Float.compare(Float.intBitsToFloat((int) one), Float.intBitsToFloat((int) other));
      case FLOAT64 -> Double.compare(Double.longBitsToDouble(one), Double.longBitsToDouble(other));
      // By index, and then by generation.
      case ENTITY ->
          Long.compare(Long.rotateLeft(one, Integer.SIZE), Long.rotateLeft(other, Integer.SIZE));
      case STRING, OBJECT, AUTO -> throw new IllegalArgumentException(dtype + " has no bits.");
    };
  }
}
