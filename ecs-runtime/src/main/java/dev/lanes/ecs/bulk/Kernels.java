package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import org.jspecify.annotations.Nullable;

/**
 * The loops for one working dtype, over indexes 0 to {@code rows - 1} of dense lanes. A constant
 * comes as an array of that dtype and an index into it, so that callers need not know the type.
 */
interface Kernels {
  /** The operations on two values that have loops of their own. */
  enum Arithmetic {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MINIMUM,
    MAXIMUM;

    @Nullable Shortcut shortcut() {
      return switch (this) {
        case ADD -> Shortcut.ADD;
        case SUBTRACT -> Shortcut.SUBTRACT;
        case MULTIPLY -> Shortcut.MULTIPLY;
        case DIVIDE -> null;
        case MINIMUM -> Shortcut.MINIMUM;
        case MAXIMUM -> Shortcut.MAXIMUM;
      };
    }
  }

  /** Replaces each value of a lane. */
  interface Unary {
    void run(Object lane, int rows);
  }

  /** Combines each value of a lane with one of an array. A step of 0 repeats one value. */
  interface Pairwise {
    void run(Object lane, Object operand, int start, int step, int rows);

    default @Nullable Shortcut shortcut() {
      return null;
    }
  }

  static Kernels of(DType working) {
    return switch (working) {
      case FLOAT32 -> FloatKernels.INSTANCE;
      case FLOAT64 -> DoubleKernels.INSTANCE;
      case BOOL,
          INT8,
          INT16,
          INT32,
          INT64,
          UINT8,
          UINT16,
          UINT32,
          STRING,
          ENUM,
          ENTITY,
          OBJECT,
          AUTO ->
          LongKernels.INSTANCE;
    };
  }

  void apply(Arithmetic operation, Object target, Object operand, int rows);

  void apply(Arithmetic operation, Object target, Object constants, int index, int rows);

  /** Adds a constant to the chosen rows, or multiplies them by it. */
  void applyWhere(
      boolean adds, boolean[] chosen, Object target, Object constants, int index, int rows);

  void addScaled(Object target, Object operand, Object constants, int index, int rows);

  void addProduct(Object target, Object left, Object right, int rows);

  boolean isRange(Object lows, int lowIndex, Object highs, int highIndex);

  void clamp(Object target, Object lows, int lowIndex, Object highs, int highIndex, int rows);

  /** Writes floats for floats, and doubles for the rest. */
  void norm(Object target, Object[] elements, int rows);

  /** Returns the first row that equals the value, or that is NaN as the value is; or else -1. */
  int indexOf(Object lane, Object value, int rows);
}
