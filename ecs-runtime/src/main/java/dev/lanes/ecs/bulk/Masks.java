package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;

/** The loops that make a mask or obey one, for one working dtype, over dense lanes. */
interface Masks {
  static Masks of(DType working) {
    return switch (working) {
      case FLOAT32 -> FloatMasks.INSTANCE;
      case FLOAT64 -> DoubleMasks.INSTANCE;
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
          LongMasks.INSTANCE;
    };
  }

  void compare(Comparison test, boolean[] result, Object left, Object right, int rows);

  void compare(
      Comparison test, boolean[] result, Object left, Object constants, int index, int rows);

  /** Finds the values below the first of two bounds, or above the second. */
  void outside(boolean[] result, Object lane, Object bounds, int rows);

  /** Overwrites the chosen rows. */
  void select(boolean[] chosen, Object target, Object source, int rows);

  void select(boolean[] chosen, Object target, Object constants, int index, int rows);
}
