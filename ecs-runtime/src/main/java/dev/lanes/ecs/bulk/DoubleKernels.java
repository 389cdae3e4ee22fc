package dev.lanes.ecs.bulk;

import java.util.Arrays;

/** The loops over doubles. Each uses one index and has no branch, so that HotSpot can vectorise. */
enum DoubleKernels implements Kernels {
  INSTANCE;

  @Override
  public void apply(Arithmetic operation, Object target, Object operand, int rows) {
    double[] out = (double[]) target;
    double[] in = (double[]) operand;
    switch (operation) {
      case ADD -> {
        for (int i = 0; i < rows; i++) {
          out[i] += in[i];
        }
      }
      case SUBTRACT -> {
        for (int i = 0; i < rows; i++) {
          out[i] -= in[i];
        }
      }
      case MULTIPLY -> {
        for (int i = 0; i < rows; i++) {
          out[i] *= in[i];
        }
      }
      case DIVIDE -> {
        for (int i = 0; i < rows; i++) {
          out[i] /= in[i];
        }
      }
    }
  }

  @Override
  public void apply(Arithmetic operation, Object target, Object constants, int index, int rows) {
    double[] out = (double[]) target;
    double value = ((double[]) constants)[index];
    switch (operation) {
      case ADD -> {
        for (int i = 0; i < rows; i++) {
          out[i] += value;
        }
      }
      case SUBTRACT -> {
        for (int i = 0; i < rows; i++) {
          out[i] -= value;
        }
      }
      case MULTIPLY -> {
        for (int i = 0; i < rows; i++) {
          out[i] *= value;
        }
      }
      case DIVIDE -> {
        for (int i = 0; i < rows; i++) {
          out[i] /= value;
        }
      }
    }
  }

  @Override
  public void addScaled(Object target, Object operand, Object constants, int index, int rows) {
    double[] out = (double[]) target;
    double[] in = (double[]) operand;
    double factor = ((double[]) constants)[index];
    for (int i = 0; i < rows; i++) {
      out[i] += in[i] * factor;
    }
  }

  @Override
  public void addProduct(Object target, Object left, Object right, int rows) {
    double[] out = (double[]) target;
    double[] a = (double[]) left;
    double[] b = (double[]) right;
    for (int i = 0; i < rows; i++) {
      out[i] += a[i] * b[i];
    }
  }

  @Override
  public boolean isRange(Object lows, int lowIndex, Object highs, int highIndex) {
    return ((double[]) lows)[lowIndex] <= ((double[]) highs)[highIndex];
  }

  @Override
  public void clamp(
      Object target, Object lows, int lowIndex, Object highs, int highIndex, int rows) {
    double[] out = (double[]) target;
    double low = ((double[]) lows)[lowIndex];
    double high = ((double[]) highs)[highIndex];
    for (int i = 0; i < rows; i++) {
      out[i] = Math.min(Math.max(out[i], low), high);
    }
  }

  @Override
  public void compare(Comparison test, boolean[] result, Object left, Object right, int rows) {
    double[] a = (double[]) left;
    double[] b = (double[]) right;
    switch (test) {
      case LESS -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] < b[i];
        }
      }
      case AT_MOST -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] <= b[i];
        }
      }
      case GREATER -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] > b[i];
        }
      }
      case AT_LEAST -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] >= b[i];
        }
      }
      case EQUAL -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] == b[i];
        }
      }
    }
  }

  @Override
  public void compare(
      Comparison test, boolean[] result, Object left, Object constants, int index, int rows) {
    double[] a = (double[]) left;
    double value = ((double[]) constants)[index];
    switch (test) {
      case LESS -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] < value;
        }
      }
      case AT_MOST -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] <= value;
        }
      }
      case GREATER -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] > value;
        }
      }
      case AT_LEAST -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] >= value;
        }
      }
      case EQUAL -> {
        for (int i = 0; i < rows; i++) {
          result[i] = a[i] == value;
        }
      }
    }
  }

  @Override
  public void norm(Object target, Object[] elements, int rows) {
    double[] out = (double[]) target;
    Arrays.fill(out, 0, rows, 0);
    for (Object element : elements) {
      addProduct(out, element, element, rows);
    }
    for (int i = 0; i < rows; i++) {
      out[i] = Math.sqrt(out[i]);
    }
  }
}
