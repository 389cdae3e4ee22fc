package dev.lanes.ecs.processor.model;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.BYTE;
import static com.palantir.javapoet.TypeName.DOUBLE;
import static com.palantir.javapoet.TypeName.FLOAT;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static com.palantir.javapoet.TypeName.SHORT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the processor knows of a dtype.
 *
 * @param lane the element type of its arrays
 * @param primitives the primitive Java types that can hold each of its values
 * @param wholeField its class in {@code dev.lanes.ecs.bulk}, if it has one
 * @param min the least value of an integer dtype
 * @param max the greatest value of an integer dtype
 */
public record DTypeRules(
    TypeName lane, List<TypeName> primitives, @Nullable String wholeField, long min, long max) {

  public static DTypeRules of(DType dtype) {
    return switch (dtype) {
      case BOOL -> other(BOOLEAN, "Mask", BOOLEAN);
      case INT8 -> integer(BYTE, Byte.MIN_VALUE, Byte.MAX_VALUE, BYTE, SHORT, INT, LONG);
      case INT16 -> integer(SHORT, Short.MIN_VALUE, Short.MAX_VALUE, SHORT, INT, LONG);
      case INT32 -> integer(INT, Integer.MIN_VALUE, Integer.MAX_VALUE, INT, LONG);
      case INT64 -> integer(LONG, Long.MIN_VALUE, Long.MAX_VALUE, LONG);
      case UINT8 -> integer(BYTE, 0, 0xFF, SHORT, INT, LONG);
      case UINT16 -> integer(SHORT, 0, 0xFFFF, INT, LONG);
      case UINT32 -> integer(INT, 0, 0xFFFF_FFFFL, LONG);
      case FLOAT32 -> other(FLOAT, "FloatField", FLOAT, DOUBLE);
      case FLOAT64 -> other(DOUBLE, "DoubleField", DOUBLE);
      case STRING -> other(ClassName.get(String.class), null);
      case ENUM -> other(SHORT, null);
      case ENTITY -> other(LONG, null, LONG);
      case OBJECT -> other(ClassName.OBJECT, null);
      case AUTO -> throw new IllegalArgumentException("AUTO is not a stored dtype.");
    };
  }

  /** Returns the bytes of an element in a fixed world, or 0 if it cannot live there. */
  public static int fixedBytes(DType dtype) {
    return switch (dtype) {
      case BOOL, INT8, UINT8 -> 1;
      case INT16, UINT16, ENUM -> 2;
      case INT32, UINT32, FLOAT32, ENTITY -> 4;
      case INT64, FLOAT64 -> 8;
      case STRING, OBJECT, AUTO -> 0;
    };
  }

  public boolean isInteger() {
    return min < max;
  }

  /** Returns whether a value of this Java type might not fit, and so needs a check. */
  public boolean narrows(TypeName javaType) {
    return (isInteger() || lane.equals(FLOAT)) && !javaType.equals(lane);
  }

  private static DTypeRules integer(TypeName lane, long min, long max, TypeName... primitives) {
    String wholeField = max > Integer.MAX_VALUE ? "LongField" : "IntField";
    return new DTypeRules(lane, List.of(primitives), wholeField, min, max);
  }

  private static DTypeRules other(
      TypeName lane, @Nullable String wholeField, TypeName... primitives) {
    return new DTypeRules(lane, List.of(primitives), wholeField, 0, 0);
  }
}
