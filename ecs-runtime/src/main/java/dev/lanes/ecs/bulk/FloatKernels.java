package dev.lanes.ecs.bulk;

import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.simd.Pilot;
import dev.lanes.ecs.spi.Platform;
import java.util.Arrays;

/** The loops over floats. Each uses one index and has no branch, so that HotSpot can vectorise. */
enum FloatKernels implements Kernels {
  INSTANCE;

  private static final Pilot SCALING =
      FloatMasks.pilot("scale", end -> FloatVectors.drillScale(end));

  @Override
  public void apply(Arithmetic operation, Object target, Object operand, int rows) {
    float[] out = (float[]) target;
    float[] in = (float[]) operand;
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
      case MINIMUM -> {
        for (int i = 0; i < rows; i++) {
          out[i] = Math.min(out[i], in[i]);
        }
      }
      case MAXIMUM -> {
        for (int i = 0; i < rows; i++) {
          out[i] = Math.max(out[i], in[i]);
        }
      }
    }
  }

  @Override
  public void apply(Arithmetic operation, Object target, Object constants, int index, int rows) {
    float[] out = (float[]) target;
    float value = ((float[]) constants)[index];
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
      case MINIMUM -> {
        for (int i = 0; i < rows; i++) {
          out[i] = Math.min(out[i], value);
        }
      }
      case MAXIMUM -> {
        for (int i = 0; i < rows; i++) {
          out[i] = Math.max(out[i], value);
        }
      }
    }
  }

  @Override
  public void applyWhere(
      boolean adds, boolean[] chosen, Object target, Object constants, int index, int rows) {
    float[] out = (float[]) target;
    float value = ((float[]) constants)[index];
    // Multiplying by 1 changes no value, and nor does adding -0.
    float factor = adds ? 1 : value;
    float addend = adds ? value : -0f;
    long turn = SCALING.begin(rows);
    for (int i =
            !Platform.isTeaVm() && turn < 0
                ? FloatVectors.scale(chosen, out, factor, addend, rows)
                : 0;
        i < rows;
        i++) {
      if (chosen[i]) {
        out[i] = out[i] * factor + addend;
      }
    }
    SCALING.end(turn, rows);
  }

  @Override
  public void addScaled(Object target, Object operand, Object constants, int index, int rows) {
    float[] out = (float[]) target;
    float[] in = (float[]) operand;
    float factor = ((float[]) constants)[index];
    for (int i = 0; i < rows; i++) {
      out[i] += in[i] * factor;
    }
  }

  @Override
  public void addProduct(Object target, Object left, Object right, int rows) {
    float[] out = (float[]) target;
    float[] a = (float[]) left;
    float[] b = (float[]) right;
    for (int i = 0; i < rows; i++) {
      out[i] += a[i] * b[i];
    }
  }

  @Override
  public boolean isRange(Object lows, int lowIndex, Object highs, int highIndex) {
    return ((float[]) lows)[lowIndex] <= ((float[]) highs)[highIndex];
  }

  @Override
  public void clamp(
      Object target, Object lows, int lowIndex, Object highs, int highIndex, int rows) {
    float[] out = (float[]) target;
    float low = ((float[]) lows)[lowIndex];
    float high = ((float[]) highs)[highIndex];
    for (int i = 0; i < rows; i++) {
      out[i] = Math.min(Math.max(out[i], low), high);
    }
  }

  @Override
  public void norm(Object target, Object[] elements, int rows) {
    float[] out = (float[]) target;
    Arrays.fill(out, 0, rows, 0);
    for (Object element : elements) {
      addProduct(out, element, element, rows);
    }
    for (int i = 0; i < rows; i++) {
      out[i] = (float) Math.sqrt(out[i]);
    }
  }

  @Override
  public int indexOf(Object lane, Object value, int rows) {
    float[] values = (float[]) lane;
    float wanted = ((float[]) value)[0];
    for (int i = 0; i < rows; i++) {
      if (values[i] == wanted || (Float.isNaN(values[i]) && Float.isNaN(wanted))) {
        return i;
      }
    }
    return -1;
  }
}
