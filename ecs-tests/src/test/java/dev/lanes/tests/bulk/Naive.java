package dev.lanes.tests.bulk;

import java.math.BigInteger;
import java.util.Random;

/** Arithmetic on one boxed value at a time. A step that Lanes must refuse throws. */
enum Naive {
  FLOAT,
  DOUBLE,
  INT,
  LONG;

  boolean isInteger() {
    return this == INT || this == LONG;
  }

  /** Returns a small value, never negative, so that it fits every dtype. */
  Number random(Random random) {
    return isInteger() ? (Number) (long) random.nextInt(1, 40) : round(random.nextInt(400) / 10.0);
  }

  Number zero() {
    return isInteger() ? (Number) 0L : round(0);
  }

  Number apply(char sign, Number a, Number b) {
    if (isInteger()) {
      BigInteger p = BigInteger.valueOf(a.longValue());
      BigInteger q = BigInteger.valueOf(b.longValue());
      return switch (sign) {
        case '+' -> p.add(q).longValueExact();
        case '-' -> p.subtract(q).longValueExact();
        case '*' -> p.multiply(q).longValueExact();
        case '/' -> p.divide(q).longValueExact();
        case 'v' -> p.min(q).longValueExact();
        default -> p.max(q).longValueExact();
      };
    }
    double p = a.doubleValue();
    double q = b.doubleValue();
    return round(
        switch (sign) {
          case '+' -> p + q;
          case '-' -> p - q;
          case '*' -> p * q;
          case '/' -> p / q;
          case 'v' -> Math.min(p, q);
          default -> Math.max(p, q);
        });
  }

  Number dot(Number a0, Number a1, Number b0, Number b1) {
    return apply('+', apply('+', zero(), apply('*', a0, b0)), apply('*', a1, b1));
  }

  /** Tests {@code <}, {@code <=}, {@code >}, {@code >=} or {@code ==}, by position in that list. */
  boolean holds(int comparison, Number a, Number b) {
    boolean less = isInteger() ? a.longValue() < b.longValue() : a.doubleValue() < b.doubleValue();
    boolean equal = isInteger() ? a.equals(b) : a.doubleValue() == b.doubleValue();
    return switch (comparison) {
      case 0 -> less;
      case 1 -> less || equal;
      case 2, 3 -> holds(comparison - 2, b, a);
      default -> equal;
    };
  }

  double norm(Number a, Number b) {
    Naive real = this == FLOAT ? FLOAT : DOUBLE;
    return real.round(Math.sqrt(real.dot(a, b, a, b).doubleValue())).doubleValue();
  }

  /** Returns a value if it fits a slot of {@link Ints} or {@link Longs}; a temporary is slot 4. */
  Number fit(int slot, Number value) {
    long v = value.longValue();
    boolean fits =
        switch (this) {
          case INT -> slot < 2 ? v == (short) v : slot < 4 ? v == (char) v : v == (int) v;
          case LONG -> slot / 2 != 1 || v >>> 32 == 0;
          default -> true;
        };
    if (!fits) {
      throw new ArithmeticException();
    }
    return value;
  }

  private Number round(double value) {
    return this == FLOAT ? (double) (float) value : value;
  }
}
