package dev.lanes.ecs.processor.vector;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.processor.kernel.Kind;
import org.objectweb.asm.Type;

/** An element type of the Vector API. */
enum Element {
  BYTE("Byte", "B", Byte.SIZE),
  SHORT("Short", "S", Short.SIZE),
  INT("Int", "I", Integer.SIZE),
  LONG("Long", "J", Long.SIZE),
  FLOAT("Float", "F", Float.SIZE),
  DOUBLE("Double", "D", Double.SIZE);

  final String title;
  final String descriptor;
  final int bits;

  Element(String title, String descriptor, int bits) {
    this.title = title;
    this.descriptor = descriptor;
    this.bits = bits;
  }

  static Element of(Kind kind) {
    return switch (kind) {
      case INT -> INT;
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
      case MASK -> throw new IllegalArgumentException("A mask has no elements of its own.");
    };
  }

  static Element of(DType dtype) {
    return switch (dtype) {
      case BOOL, INT8, UINT8 -> BYTE;
      case INT16, UINT16, ENUM -> SHORT;
      case INT32, UINT32 -> INT;
      case INT64, ENTITY -> LONG;
      case FLOAT32 -> FLOAT;
      case FLOAT64 -> DOUBLE;
      case STRING, OBJECT, AUTO -> throw new IllegalArgumentException(dtype + " is no number.");
    };
  }

  static Type laneOf(DType dtype) {
    return Type.getType(dtype == DType.BOOL ? "[Z" : "[" + of(dtype).descriptor);
  }

  Type scalar() {
    return Type.getType(descriptor);
  }

  Type vector() {
    return VectorApi.type(title + "Vector");
  }

  /** Returns the name of the constant for the exact class of its vectors. */
  String vectorClass() {
    return name() + "_VECTOR";
  }

  String maskClass() {
    return name() + "_MASK";
  }

  /** Returns the integers of the same size. */
  Element integral() {
    return this == FLOAT ? INT : this == DOUBLE ? LONG : this;
  }
}
