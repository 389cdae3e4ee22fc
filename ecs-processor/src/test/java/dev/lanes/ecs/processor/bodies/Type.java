package dev.lanes.ecs.processor.bodies;

import java.util.List;
import java.util.Locale;

/** The static type of a scalar in a body. The numbers are in the order of widening. */
enum Type {
  BOOLEAN(0, 1),
  BYTE(Byte.MIN_VALUE, Byte.MAX_VALUE),
  SHORT(Short.MIN_VALUE, Short.MAX_VALUE),
  CHAR(Character.MIN_VALUE, Character.MAX_VALUE),
  INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
  LONG(Long.MIN_VALUE, Long.MAX_VALUE),
  FLOAT(0, 0),
  DOUBLE(0, 0),
  MOOD(0, 0);

  static final List<Type> NUMBERS = List.of(BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE);

  final long min;
  final long max;

  Type(long min, long max) {
    this.min = min;
    this.max = max;
  }

  static Type named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  boolean isNumber() {
    return this != BOOLEAN && this != MOOD;
  }

  boolean isReal() {
    return this == FLOAT || this == DOUBLE;
  }

  boolean isWhole() {
    return isNumber() && !isReal();
  }

  /** Whether arithmetic can have this type. */
  boolean isPromoted() {
    return isNumber() && compareTo(INT) >= 0;
  }

  boolean widensTo(Type other) {
    return this == other
        || (isNumber() && other.isNumber() && other != CHAR && compareTo(other) < 0);
  }

  @Override
  public String toString() {
    return this == MOOD ? "Mood" : name().toLowerCase(Locale.ROOT);
  }
}
