package dev.lanes.ecs.bulk;

import dev.lanes.ecs.bulk.Kernels.Arithmetic;

/** Exact integer loops. A result that a long cannot hold throws {@link ArithmeticException}. */
enum LongKernels implements Kernels {
  INSTANCE;

  @Override
  public void apply(Arithmetic operation, Object target, Object operand, int rows) {
    long[] out = (long[]) target;
    long[] in = (long[]) operand;
    for (int i = 0; i < rows; i++) {
      out[i] = exact(operation, out[i], in[i]);
    }
  }

  @Override
  public void apply(Arithmetic operation, Object target, Object constants, int index, int rows) {
    long[] out = (long[]) target;
    long value = ((long[]) constants)[index];
    for (int i = 0; i < rows; i++) {
      out[i] = exact(operation, out[i], value);
    }
  }

  @Override
  public void applyWhere(
      boolean adds, boolean[] chosen, Object target, Object constants, int index, int rows) {
    long[] out = (long[]) target;
    long value = ((long[]) constants)[index];
    for (int i = 0; i < rows; i++) {
      if (chosen[i]) {
        out[i] = exact(adds ? Arithmetic.ADD : Arithmetic.MULTIPLY, out[i], value);
      }
    }
  }

  @Override
  public void addScaled(Object target, Object operand, Object constants, int index, int rows) {
    long[] out = (long[]) target;
    long[] in = (long[]) operand;
    long factor = ((long[]) constants)[index];
    for (int i = 0; i < rows; i++) {
      out[i] = exact(Arithmetic.ADD, out[i], exact(Arithmetic.MULTIPLY, in[i], factor));
    }
  }

  @Override
  public void addProduct(Object target, Object left, Object right, int rows) {
    long[] out = (long[]) target;
    long[] a = (long[]) left;
    long[] b = (long[]) right;
    for (int i = 0; i < rows; i++) {
      out[i] = exact(Arithmetic.ADD, out[i], exact(Arithmetic.MULTIPLY, a[i], b[i]));
    }
  }

  @Override
  public boolean isRange(Object lows, int lowIndex, Object highs, int highIndex) {
    return ((long[]) lows)[lowIndex] <= ((long[]) highs)[highIndex];
  }

  @Override
  public void clamp(
      Object target, Object lows, int lowIndex, Object highs, int highIndex, int rows) {
    long[] out = (long[]) target;
    long low = ((long[]) lows)[lowIndex];
    long high = ((long[]) highs)[highIndex];
    for (int i = 0; i < rows; i++) {
      out[i] = Math.min(Math.max(out[i], low), high);
    }
  }

  @Override
  public void norm(Object target, Object[] elements, int rows) {
    double[] out = (double[]) target;
    for (int i = 0; i < rows; i++) {
      double squares = 0;
      for (Object element : elements) {
        double value = (double) ((long[]) element)[i];
        squares += value * value;
      }
      out[i] = Math.sqrt(squares);
    }
  }

  @Override
  public int indexOf(Object lane, Object value, int rows) {
    long[] values = (long[]) lane;
    for (int i = 0; i < rows; i++) {
      if (values[i] == ((long[]) value)[0]) {
        return i;
      }
    }
    return -1;
  }

  private static long exact(Arithmetic operation, long a, long b) {
    try {
      return switch (operation) {
        case ADD -> Math.addExact(a, b);
        case SUBTRACT -> Math.subtractExact(a, b);
        case MULTIPLY -> Math.multiplyExact(a, b);
        case DIVIDE -> b == -1 ? Math.negateExact(a) : a / b;
        case MINIMUM -> Math.min(a, b);
        case MAXIMUM -> Math.max(a, b);
      };
    } catch (ArithmeticException e) {
      throw refusal(operation, a, b);
    }
  }

  private static ArithmeticException refusal(Arithmetic operation, long a, long b) {
    String sign =
        switch (operation) {
          case ADD -> " + ";
          case SUBTRACT -> " - ";
          case MULTIPLY -> " * ";
          case DIVIDE -> " / ";
          case MINIMUM, MAXIMUM -> throw new IllegalArgumentException(operation + " cannot fail.");
        };
    String problem =
        b == 0
            ? " divides by zero. Replace the zeros first, as with fillWhere."
            : " overflows a long. Clamp the values first.";
    return new ArithmeticException(a + sign + b + problem);
  }
}
