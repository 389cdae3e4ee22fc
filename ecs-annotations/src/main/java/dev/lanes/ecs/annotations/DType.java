package dev.lanes.ecs.annotations;

/** How one element of a field is stored. A value that doesn't fit is refused, never wrapped. */
public enum DType {
  /** Follows from the Java type. Only a declaration says this; no stored field has it. */
  AUTO,
  /** A {@code boolean}. */
  BOOL,
  /** -128 to 127, for any integer type. */
  INT8,
  /** -32,768 to 32,767, for a {@code short} or wider. */
  INT16,
  /** A 32-bit integer, for an {@code int} or a {@code long}. */
  INT32,
  /** A {@code long}. */
  INT64,
  /** 0 to 255, for a {@code short} or wider. */
  UINT8,
  /** 0 to 65,535, for an {@code int} or a {@code long}. */
  UINT16,
  /** 0 to 4,294,967,295, for a {@code long}. */
  UINT32,
  /** A {@code float}, or a {@code double} rounded to one. */
  FLOAT32,
  /** A {@code double}. */
  FLOAT64,
  /** A {@code String} or null. */
  STRING,
  /** An enum constant or null, saved by name. */
  ENUM,
  /** An {@code Entity} or null, or its bits as a {@code long}. */
  ENTITY,
  /** Any reference or null, held as it is and never copied. */
  OBJECT
}
