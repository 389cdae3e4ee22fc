package dev.lanes.ecs.bulk;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * The loops of functions over a lane of type float. Each exact one has its own, to be vectorised.
 */
final class FloatFunctions {
  private FloatFunctions() {}

  static void abs(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = Math.abs(out[i]);
    }
  }

  static void negate(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = -out[i];
    }
  }

  static void sign(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      // Adding 0 makes -0 into 0, as NumPy has it.
      out[i] = Math.signum(out[i]) + 0;
    }
  }

  static void sqrt(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = (float) Math.sqrt(out[i]);
    }
  }

  static void floor(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = (float) Math.floor(out[i]);
    }
  }

  static void ceil(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = (float) Math.ceil(out[i]);
    }
  }

  static void rint(Object lane, int rows) {
    float[] out = (float[]) lane;
    for (int i = 0; i < rows; i++) {
      out[i] = (float) Math.rint(out[i]);
    }
  }

  static void remainder(Object lane, Object operand, int start, int step, int rows) {
    float[] out = (float[]) lane;
    float[] in = (float[]) operand;
    for (int i = 0; i < rows; i++) {
      float divisor = in[start + i * step];
      float rest = out[i] % divisor;
      out[i] = rest > 0 && divisor > 0 ? rest : withSignOf(divisor, rest);
    }
  }

  private static float withSignOf(float divisor, float rest) {
    if (rest == 0) {
      return Math.copySign(0, divisor);
    }
    return (rest < 0) == (divisor < 0) ? rest : rest + divisor;
  }

  static void lerp(Object lane, Object goals, float share, int rows) {
    float[] out = (float[]) lane;
    float[] to = (float[]) goals;
    for (int i = 0; i < rows; i++) {
      out[i] += (to[i] - out[i]) * share;
    }
  }

  static void lerp(Object lane, Object goals, Object shares, int rows) {
    float[] out = (float[]) lane;
    float[] to = (float[]) goals;
    float[] by = (float[]) shares;
    for (int i = 0; i < rows; i++) {
      out[i] += (to[i] - out[i]) * by[i];
    }
  }

  static Kernels.Unary each(DoubleUnaryOperator function) {
    return (lane, rows) -> {
      float[] out = (float[]) lane;
      for (int i = 0; i < rows; i++) {
        out[i] = (float) function.applyAsDouble(out[i]);
      }
    };
  }

  static Kernels.Pairwise eachPair(DoubleBinaryOperator function) {
    return (lane, operand, start, step, rows) -> {
      float[] out = (float[]) lane;
      float[] in = (float[]) operand;
      for (int i = 0; i < rows; i++) {
        out[i] = (float) function.applyAsDouble(out[i], in[start + i * step]);
      }
    };
  }
}
