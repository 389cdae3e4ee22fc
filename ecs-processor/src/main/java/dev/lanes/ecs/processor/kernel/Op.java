package dev.lanes.ecs.processor.kernel;

/**
 * The steps of a kernel. HotSpot 17 has instructions for each on a processor with AVX2, and would
 * box the vectors of one for which it had none. All else is built from these.
 */
public enum Op {
  CONSTANT,
  INPUT,
  ADD,
  SUBTRACT,
  MULTIPLY,
  /** Of floats and doubles only, like {@link #SQRT} and {@link #FMA}. */
  DIVIDE,
  SQRT,
  FMA,
  NEGATE,
  /** Of any but longs. */
  ABS,
  MIN,
  MAX,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_UNSIGNED,
  EQUAL,
  NOT_EQUAL,
  LESS,
  AT_MOST,
  /** Of a mask. */
  NOT,
  /** Takes a mask, the value where it is set, and the value where it is clear. */
  SELECT,
  /** From int to any, from long to int, and between float and double. */
  CONVERT,
  /** Takes a float, and the same whole part as built from other steps, for an older JDK. */
  TRUNCATE,
  /** The same bits, as integers or as floats. */
  REINTERPRET
}
