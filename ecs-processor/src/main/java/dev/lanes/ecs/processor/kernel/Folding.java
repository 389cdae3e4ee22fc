package dev.lanes.ecs.processor.kernel;

import java.util.List;

/** Computes a step whose operands are all constants, as {@link Term#bits}. */
final class Folding {
  private Folding() {}

  static long fold(Op op, Kind kind, List<Term> operands) {
    Term a = operands.get(0);
    Term b = operands.get(operands.size() > 1 ? 1 : 0);
    if (op == Op.REINTERPRET) {
      return a.bits();
    }
    if (op == Op.FMA) {
      double c = operands.get(2).real();
      return kind == Kind.FLOAT
          ? bits(kind, Math.fma((float) a.real(), (float) b.real(), (float) c))
          : bits(kind, Math.fma(a.real(), b.real(), c));
    }
    if (a.kind().isFloating()) {
      return ofReals(op, kind, a.real(), b.real());
    }
    if (kind.isFloating()) {
      return bits(kind, (double) a.bits());
    }
    long result = ofIntegers(op, a.kind(), a.bits(), b.bits());
    return kind == Kind.LONG ? result : (int) result;
  }

  static long bits(Kind kind, double value) {
    return kind == Kind.FLOAT
        ? Float.floatToRawIntBits((float) value)
        : Double.doubleToRawLongBits(value);
  }

  /** A double has enough digits that rounding these to a float twice is the same as once. */
  private static long ofReals(Op op, Kind kind, double a, double b) {
    return switch (op) {
      case ADD -> bits(kind, a + b);
      case SUBTRACT -> bits(kind, a - b);
      case MULTIPLY -> bits(kind, a * b);
      case DIVIDE -> bits(kind, a / b);
      case SQRT -> bits(kind, Math.sqrt(a));
      case NEGATE -> bits(kind, -a);
      case ABS -> bits(kind, Math.abs(a));
      case MIN -> bits(kind, Math.min(a, b));
      case MAX -> bits(kind, Math.max(a, b));
      case CONVERT -> bits(kind, a);
      case EQUAL -> flag(a == b);
      case NOT_EQUAL -> flag(a != b);
      case LESS -> flag(a < b);
      case AT_MOST -> flag(a <= b);
      default -> throw new IllegalArgumentException(op + " of floats");
    };
  }

  private static long ofIntegers(Op op, Kind kind, long a, long b) {
    int distance = (int) b & (kind.bits() - 1);
    return switch (op) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case NEGATE -> -a;
      case ABS -> Math.abs(a);
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case SHIFT_LEFT -> a << distance;
      case SHIFT_RIGHT -> a >> distance;
      case SHIFT_UNSIGNED -> (kind == Kind.LONG ? a : a & 0xFFFF_FFFFL) >>> distance;
      case CONVERT -> a;
      case EQUAL -> flag(a == b);
      case NOT_EQUAL -> flag(a != b);
      case LESS -> flag(a < b);
      case AT_MOST -> flag(a <= b);
      default -> throw new IllegalArgumentException(op + " of integers");
    };
  }

  private static long flag(boolean isSet) {
    return isSet ? 1 : 0;
  }
}
