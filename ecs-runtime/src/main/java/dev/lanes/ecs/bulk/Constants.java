package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;

/**
 * A constant operand: one value for every element, one for each, or one for each along the last
 * axis.
 *
 * @param values an array of the field's working dtype
 */
record Constants(Object values, int length) {
  static Constants of(View view, Object values) {
    int length = Moves.length(values);
    int last = view.shape.isEmpty() ? 1 : view.shape.get(view.shape.size() - 1);
    if (length != 1 && length != last && length != view.width()) {
      throw new EcsException(
          view
              + " expected 1 value"
              + (view.width() == 1 ? "" : ", or " + view.width() + " in row-major order")
              + (last == 1 || last == view.width() ? "" : ", or " + last + " along the last axis")
              + ", but got "
              + length
              + ". Pass one value for all elements, or one for each.");
    }
    return new Constants(values, length);
  }

  int index(int element) {
    return element % length;
  }
}
