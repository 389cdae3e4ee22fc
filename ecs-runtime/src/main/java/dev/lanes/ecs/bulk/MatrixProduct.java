package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.List;

/**
 * The product, in each row, of a {@code height × inner} and an {@code inner × width} matrix. A
 * vector counts as one row on the left and as one column on the right.
 *
 * @param shape the shape of the product
 */
record MatrixProduct(int height, int inner, int width, List<Integer> shape) {
  /** Adds {@code left[i][k] * right[k][j]} to a lane of the product. */
  private interface Term {
    void add(Object sum, Object[][] lanes, int i, int k, int j, int rows);
  }

  static MatrixProduct of(
      String leftName, List<Integer> left, String rightName, List<Integer> right) {
    String refusal =
        "Cannot multiply "
            + leftName
            + " of shape "
            + left
            + " by "
            + rightName
            + " of shape "
            + right;
    if (left.isEmpty() || left.size() > 2 || right.isEmpty() || right.size() > 2) {
      throw new EcsException(
          refusal
              + ": expected vectors or matrices. Use multiplyRows for a scalar, or at for a part.");
    }
    int inner = left.get(left.size() - 1);
    if (inner != right.get(0)) {
      throw new EcsException(
          refusal
              + ": expected the second shape to start with "
              + inner
              + ". Check the order of the operands.");
    }
    List<Integer> shape = new ArrayList<>(left.subList(0, left.size() - 1));
    shape.addAll(right.subList(1, right.size()));
    return new MatrixProduct(
        left.size() == 2 ? left.get(0) : 1, inner, right.size() == 2 ? right.get(1) : 1, shape);
  }

  static MatrixProduct of(View left, View right) {
    left.checkSameQuery(right);
    return of(left.name, left.shape, right.name, right.shape);
  }

  /** Returns the shape of a constant matrix, given as its rows. */
  static List<Integer> shapeOf(Object[] matrix) {
    int columns = matrix.length == 0 ? 0 : Moves.length(matrix[0]);
    if (columns == 0) {
      throw new EcsException("The matrix is empty. Pass at least one row and one column.");
    }
    for (int i = 1; i < matrix.length; i++) {
      if (Moves.length(matrix[i]) != columns) {
        throw new EcsException(
            "Row "
                + i
                + " of the matrix has length "
                + Moves.length(matrix[i])
                + ", but expected "
                + columns
                + ". Pass rows of one length.");
      }
    }
    return List.of(matrix.length, columns);
  }

  void ofFields(View target, View left, View right) {
    Kernels kernels = Kernels.of(target.working());
    run(
        (sum, lanes, i, k, j, rows) ->
            kernels.addProduct(sum, lanes[1][i * inner + k], lanes[2][k * width + j], rows),
        target,
        left,
        right);
  }

  void ofFieldAndConstant(View target, View left, Object[] right) {
    Kernels kernels = Kernels.of(target.working());
    run(
        (sum, lanes, i, k, j, rows) ->
            kernels.addScaled(sum, lanes[1][i * inner + k], right[k], j, rows),
        target,
        left);
  }

  void ofConstantAndField(View target, Object[] left, View right) {
    Kernels kernels = Kernels.of(target.working());
    run(
        (sum, lanes, i, k, j, rows) ->
            kernels.addScaled(sum, lanes[1][k * width + j], left[i], k, rows),
        target,
        right);
  }

  private void run(Term term, View... views) {
    View target = views[0];
    if (!target.shape.equals(shape)) {
      throw new EcsException(
          "Cannot transform "
              + target.name
              + " in place: expected a product of shape "
              + target.shape
              + ", but it has "
              + shape
              + ". Pass a square matrix, or use matmul.");
    }
    DType working = target.working();
    Object zero = Moves.newLane(working, 1);
    Pass.rowwise(
        (lanes, rows, first) -> {
          for (int e = 0; e < height * width; e++) {
            Moves.fill(lanes[0][e], rows, zero, 0);
            for (int k = 0; k < inner; k++) {
              term.add(lanes[0][e], lanes, e / width, k, e % width, rows);
            }
          }
        },
        views);
  }
}
