package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;

/**
 * A constant operand: one value for every element, or one for each.
 *
 * @param values an array of the field's working dtype
 */
record Constants(Object values, int step) {
  static Constants of(View view, Object values) {
    int length = Moves.length(values);
    if (length != 1 && length != view.width()) {
      throw new EcsException(
          view
              + " expected 1 value"
              + (view.width() == 1 ? "" : ", or " + view.width() + " in row-major order")
              + ", but got "
              + length
              + ". Pass one value for all elements, or one for each.");
    }
    return new Constants(values, length == 1 ? 0 : 1);
  }

  int index(int element) {
    return element * step;
  }
}
