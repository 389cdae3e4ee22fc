package dev.lanes.ecs.bulk;

import org.jspecify.annotations.Nullable;

/**
 * Exact functions of whole numbers. One whose result no long holds throws {@link
 * ArithmeticException}.
 */
enum IntegerFunctions implements Kernels.Pairwise {
  REMAINDER,
  POW,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT;

  static void abs(Object lane, int rows) {
    long[] out = (long[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = Math.max(out[i], negated(out[i]));
    }
  }

  static void negate(Object lane, int rows) {
    long[] out = (long[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = negated(out[i]);
    }
  }

  static void sign(Object lane, int rows) {
    long[] out = (long[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = Long.signum(out[i]);
    }
  }

  @Override
  public void run(Object lane, Object operand, int start, int step, int rows) {
    long[] out = (long[]) lane;
    long[] in = (long[]) operand;
    for (int i = 0; i < rows; i++) {
      out[i] = of(out[i], in[start + i * step]);
    }
  }

  @Override
  public @Nullable Shortcut shortcut() {
    return switch (this) {
      case REMAINDER -> Shortcut.REMAINDER;
      case POW -> null;
      case AND -> Shortcut.AND;
      case OR -> Shortcut.OR;
      case XOR -> Shortcut.XOR;
      case SHIFT_LEFT -> Shortcut.SHIFT_LEFT;
      case SHIFT_RIGHT -> Shortcut.SHIFT_RIGHT;
    };
  }

  private long of(long a, long b) {
    return switch (this) {
      case REMAINDER -> remainder(a, b);
      case POW -> power(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case SHIFT_LEFT -> shiftedLeft(a, places(b));
      case SHIFT_RIGHT -> a >> places(b);
    };
  }

  private static long negated(long value) {
    if (value == Long.MIN_VALUE) {
      throw overflow("-(" + value + ")");
    }
    return -value;
  }

  private static long remainder(long a, long b) {
    if (b == 0) {
      throw new ArithmeticException(
          a + " % 0 divides by zero. Replace the zeros first, as with fillWhere.");
    }
    return Math.floorMod(a, b);
  }

  private static long power(long base, long exponent) {
    if (exponent < 0) {
      throw new ArithmeticException(
          "the exponent " + exponent + " is negative. Convert with toDoubles first.");
    }
    try {
      long result = 1;
      long square = base;
      for (long left = exponent; left != 0; left >>= 1) {
        result = (left & 1) == 0 ? result : Math.multiplyExact(result, square);
        square = left == 1 ? square : Math.multiplyExact(square, square);
      }
      return result;
    } catch (ArithmeticException tooLarge) {
      throw overflow(base + " to the power " + exponent);
    }
  }

  private static long shiftedLeft(long value, int places) {
    if ((value << places) >> places != value) {
      throw overflow(value + " << " + places);
    }
    return value << places;
  }

  private static int places(long count) {
    if (count < 0 || count >= Long.SIZE) {
      throw new ArithmeticException("cannot shift by " + count + " places. Give 0 to 63.");
    }
    return (int) count;
  }

  private static ArithmeticException overflow(String what) {
    return new ArithmeticException(what + " overflows a long. Clamp the values first.");
  }
}
