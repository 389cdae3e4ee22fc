package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import org.jspecify.annotations.Nullable;

/**
 * Integer arithmetic straight on stored ints or longs, when a quick look at the values shows that
 * nothing can be refused. Anything else goes the long way, which names the entity at fault.
 */
enum Shortcut {
  ABS,
  NEGATE,
  SIGN,
  ADD,
  SUBTRACT,
  MULTIPLY,
  MINIMUM,
  MAXIMUM,
  REMAINDER,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT;

  /** The loops for one type of array. */
  interface Loops {
    /** Returns the bits of its type, less the sign. */
    int precision();

    /** Returns the bits that any value has, after flipping those of the negative ones. */
    long magnitudes(Object lane, int rows);

    /** Returns the bits that any value has. */
    long union(Object lane, int rows);

    boolean hasZero(Object lane, int rows);

    void apply(Shortcut operation, Object lane, Object operand, int rows);

    void apply(Shortcut operation, Object lane, long constant, int rows);
  }

  private interface Measure {
    long of(Object lane, int rows);
  }

  private static final Loops INTS = new IntLoops();
  private static final Loops LONGS = new LongLoops();

  /** Does it with another field, of the same shape, and returns whether it could. */
  boolean applies(View target, View operand) {
    Loops loops = loopsFor(target);
    if (loops == null
        || !loops.equals(loopsFor(operand))
        || target.clobbers(operand, /* elementwise= */ true)) {
      return false;
    }
    Measure measure =
        this == REMAINDER
            ? (lane, rows) -> loops.hasZero(lane, rows) ? 1 : 0
            : isShift() ? loops::union : loops::magnitudes;
    if (!isTotal() && !isSafe(loops, target, union(operand, measure))) {
      return false;
    }
    Pass.writeStored(
        (lanes, rows, first) -> {
          for (int e = 0; e < lanes[0].length; e++) {
            loops.apply(this, lanes[0][e], lanes[1][e], rows);
          }
        },
        target,
        operand);
    return true;
  }

  /** Does it with constants that fit the field's class, and returns whether it could. */
  boolean applies(View target, long[] values) {
    Loops loops = loopsFor(target);
    if (loops == null) {
      return false;
    }
    Constants constants = Constants.of(target, values);
    long operands = 0;
    for (long value : values) {
      operands |=
          this == REMAINDER ? (value == 0 ? 1 : 0) : isShift() ? value : value ^ value >> 63;
    }
    if (!isTotal() && !isSafe(loops, target, operands)) {
      return false;
    }
    Pass.writeStored(
        (lanes, rows, first) -> {
          for (int e = 0; e < lanes[0].length; e++) {
            loops.apply(this, lanes[0][e], values[constants.index(e)], rows);
          }
        },
        target);
    return true;
  }

  private boolean isTotal() {
    return this == SIGN
        || this == MINIMUM
        || this == MAXIMUM
        || this == AND
        || this == OR
        || this == XOR;
  }

  private boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT;
  }

  /**
   * Takes the union of the operands for a shift, of their being 0 for a remainder, or else of their
   * magnitudes.
   */
  private boolean isSafe(Loops loops, View target, long operands) {
    int room = loops.precision();
    if (this == REMAINDER) {
      return operands == 0;
    }
    if (isShift() && (operands < 0 || operands > room)) {
      return false;
    }
    if (this == SHIFT_RIGHT) {
      return true;
    }
    int own = bitsIn(union(target, loops::magnitudes));
    if (this == SHIFT_LEFT) {
      return own + operands <= room;
    }
    return (this == MULTIPLY ? own + bitsIn(operands) : Math.max(own, bitsIn(operands))) < room;
  }

  private static int bitsIn(long magnitudes) {
    return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
  }

  private static long union(View view, Measure measure) {
    long[] union = {0};
    Pass.readStored(
        (lanes, rows, first) -> {
          for (Object lane : lanes[0]) {
            union[0] |= measure.of(lane, rows);
          }
        },
        view);
    return union[0];
  }

  private static @Nullable Loops loopsFor(View view) {
    DType dtype = view.elements.get(0).dtype();
    if (dtype != DType.INT32 && dtype != DType.INT64) {
      return null;
    }
    for (int e = 0; e < view.width(); e++) {
      if (view.elements.get(e).stride() != 1 || view.elements.get(e).dtype() != dtype) {
        return null;
      }
    }
    return dtype == DType.INT32 ? INTS : LONGS;
  }
}
