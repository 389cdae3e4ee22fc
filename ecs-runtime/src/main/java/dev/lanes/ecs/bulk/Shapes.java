package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Views of another view's elements in a new arrangement: broadcasts, slices and reshapes. */
final class Shapes {
  private Shapes() {}

  /** Returns how many elements a row of a shape has. */
  static int width(List<Integer> shape) {
    int width = 1;
    for (int axis = 0; axis < shape.size(); axis++) {
      width = Math.multiplyExact(width, shape.get(axis));
    }
    return width;
  }

  /** Returns the shape to which two operands broadcast. */
  static List<Integer> common(View left, View right) {
    left.checkSameQuery(right);
    int rank = Math.max(left.shape.size(), right.shape.size());
    List<Integer> shape = new ArrayList<>(rank);
    for (int fromEnd = rank; fromEnd > 0; fromEnd--) {
      int one = length(left.shape, fromEnd);
      int other = length(right.shape, fromEnd);
      if (one != other && one != 1 && other != 1) {
        throw left.cannotCombine(
            right,
            "the shapes %s and %s do not broadcast. Counted from the end, their lengths must be equal or 1. Line them up with reshape, slice or at."
                .formatted(left.shape, right.shape));
      }
      shape.add(Math.max(one, other));
    }
    return shape;
  }

  /** Returns an operand, repeated to the shape of a view that is written in place. */
  static View fitted(View operand, View target) {
    target.checkSameQuery(operand);
    if (operand.shape.equals(target.shape)) {
      return operand;
    }
    List<Integer> shape = common(target, operand);
    if (!shape.equals(target.shape)) {
      throw target.cannotCombine(
          operand,
          "the shapes %s and %s broadcast to %s, which cannot be written in place. Reduce the operand, or swap the two."
              .formatted(target.shape, operand.shape, shape));
    }
    return broadcast(operand, shape);
  }

  /** As {@link #fitted}, for the source of an assignment, which may have more leading axes of 1. */
  static View assignable(View source, View target) {
    View rest = source;
    while (rest.shape.size() > target.shape.size() && rest.shape.get(0) == 1) {
      rest = rest.at(0);
    }
    return fitted(
        rest.width() <= target.width() && rest.shape.size() <= target.shape.size() ? rest : source,
        target);
  }

  /** Repeats a view to a shape to which it is known to broadcast. */
  static View broadcast(View view, List<Integer> shape) {
    if (view.shape.equals(shape)) {
      return view;
    }
    int width = width(shape);
    List<Element> elements = new ArrayList<>(width);
    for (int e = 0; e < width; e++) {
      int rest = e;
      int source = 0;
      int stride = 1;
      for (int fromEnd = 1; fromEnd <= view.shape.size(); fromEnd++) {
        int own = length(view.shape, fromEnd);
        source += rest % length(shape, fromEnd) % own * stride;
        rest /= length(shape, fromEnd);
        stride *= own;
      }
      elements.add(view.elements.get(source));
    }
    return view.rearranged(view.name, shape, elements);
  }

  static View reshape(View view, int[] lengths) {
    List<Integer> shape = Arrays.stream(lengths).boxed().toList();
    // As a double, since the exact product may overflow.
    double width =
        shape.stream().mapToDouble(length -> Math.max(0, length)).reduce(1, (a, b) -> a * b);
    if (width != view.width()) {
      throw new EcsException(
          "Cannot reshape %s to %s. Give lengths from 1 whose product is %d."
              .formatted(view, shape, view.width()));
    }
    return view.rearranged(view.name, shape, view.elements);
  }

  static View slice(View view, int axis, int from, int to) {
    int own = axisOf(view, axis);
    int length = view.shape.get(own);
    if (from < 0 || from >= to || to > length) {
      throw new EcsException(
          "%s has no slice from %d to %d along axis %d. Give a start from 0, and a greater end up to %d."
              .formatted(view, from, to, own, length));
    }
    int inner = width(view.shape.subList(own + 1, view.shape.size()));
    List<Element> elements = new ArrayList<>();
    for (int start = 0; start < view.width(); start += length * inner) {
      elements.addAll(view.elements.subList(start + from * inner, start + to * inner));
    }
    List<Integer> shape = new ArrayList<>(view.shape);
    shape.set(own, to - from);
    return view.rearranged(
        view.name + "[" + ":, ".repeat(own) + from + ":" + to + "]", shape, elements);
  }

  /** Returns the view at each index of an axis, without that axis. */
  static List<View> split(View view, int axis) {
    int own = axisOf(view, axis);
    List<Integer> shape = new ArrayList<>(view.shape);
    int length = shape.remove(/* index */ own);
    return IntStream.range(0, length)
        .mapToObj(i -> view.rearranged(view.name, shape, slice(view, own, i, i + 1).elements))
        .toList();
  }

  private static int axisOf(View view, int axis) {
    int rank = view.shape.size();
    if (axis < -rank || axis >= rank) {
      throw new EcsException(
          view
              + " has no axis "
              + axis
              + ". "
              + (rank == 0
                  ? "Use it whole."
                  : "Use 0 to " + (rank - 1) + ", or count back from -1."));
    }
    return Math.floorMod(axis, rank);
  }

  private static int length(List<Integer> shape, int fromEnd) {
    return fromEnd > shape.size() ? 1 : shape.get(shape.size() - fromEnd);
  }
}
