package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.body.Type;
import org.jspecify.annotations.Nullable;

/** What a vector's elements are. Narrow numbers and enum codes are ints, and entities are longs. */
public enum Kind {
  MASK,
  INT,
  LONG,
  FLOAT,
  DOUBLE;

  /** Returns null for a type that no one vector holds. */
  static @Nullable Kind of(Type type) {
    if (type instanceof Type.Primitive primitive) {
      return of(primitive);
    }
    if (type instanceof Type.Enumeration) {
      return INT;
    }
    return type == Type.Simple.ENTITY ? LONG : null;
  }

  static Kind of(Type.Primitive type) {
    return switch (type) {
      case BOOLEAN -> MASK;
      case BYTE, SHORT, CHAR, INT -> INT;
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
    };
  }

  /** Returns what a lane is loaded as, or null if it holds objects. */
  static @Nullable Kind ofLane(DType dtype) {
    return switch (dtype) {
      case BOOL, INT8, INT16, INT32, UINT8, UINT16, UINT32, ENUM -> INT;
      case INT64, ENTITY -> LONG;
      case FLOAT32 -> FLOAT;
      case FLOAT64 -> DOUBLE;
      case STRING, OBJECT, AUTO -> null;
    };
  }

  public boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  int bits() {
    return isWide() ? Long.SIZE : Integer.SIZE;
  }

  /** Returns the integers of the same size. */
  public Kind integral() {
    return isWide() ? LONG : INT;
  }
}
