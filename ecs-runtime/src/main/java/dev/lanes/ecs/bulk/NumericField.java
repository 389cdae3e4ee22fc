package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.bulk.Kernels.Comparison;
import java.util.List;

/**
 * A whole field of numbers. The operations between two fields are here, and those that take
 * constants are in each subclass.
 *
 * <p>Floating-point arithmetic is Java's, in the field's own precision, and a comparison with NaN
 * is false. Integer arithmetic is exact, and division rounds toward zero. It is refused if it
 * divides by zero, if a step overflows a {@code long}, or if a result does not fit the stored
 * dtype.
 *
 * @param <F> the field's own class
 */
public abstract sealed class NumericField<F extends NumericField<F>> extends WholeField<F>
    permits FloatField, DoubleField, IntField, LongField {
  private static final String MATRIX = "a matrix";

  private final Kernels kernels;

  NumericField(View view, DType dtype) {
    super(view, dtype);
    kernels = Kernels.of(view.working());
  }

  /** Adds another field, element by element. */
  public final F add(F other) {
    return combine(Arithmetic.ADD, view.matching(other.view));
  }

  /** Subtracts another field, element by element. */
  public final F subtract(F other) {
    return combine(Arithmetic.SUBTRACT, view.matching(other.view));
  }

  /** Multiplies by another field, element by element. */
  public final F multiply(F other) {
    return combine(Arithmetic.MULTIPLY, view.matching(other.view));
  }

  /** Divides by another field, element by element. */
  public final F divide(F other) {
    return combine(Arithmetic.DIVIDE, view.matching(other.view));
  }

  /** Multiplies each row by its value in a scalar field. */
  public final F multiplyRows(F factors) {
    return combine(Arithmetic.MULTIPLY, view.spread(factors.view));
  }

  /** Divides each row by its value in a scalar field: {@code v.divideRows(v.norm())}. */
  public final F divideRows(F divisors) {
    return combine(Arithmetic.DIVIDE, view.spread(divisors.view));
  }

  /** Returns a temporary that is true where {@code this < other}. */
  public final Mask lessThan(F other) {
    return compareField(Comparison.LESS, other);
  }

  /** Returns a temporary that is true where {@code this <= other}. */
  public final Mask atMost(F other) {
    return compareField(Comparison.AT_MOST, other);
  }

  /** Returns a temporary that is true where {@code this > other}. */
  public final Mask greaterThan(F other) {
    return compareField(Comparison.GREATER, other);
  }

  /** Returns a temporary that is true where {@code this >= other}. */
  public final Mask atLeast(F other) {
    return compareField(Comparison.AT_LEAST, other);
  }

  /** Returns a temporary that is true where {@code this == other}. */
  public final Mask equalTo(F other) {
    return compareField(Comparison.EQUAL, other);
  }

  /**
   * Returns a temporary with each row's matrix product {@code this × right}. Either side may be a
   * vector or a matrix, and two vectors give their dot product.
   */
  public final F matmul(F right) {
    MatrixProduct product = MatrixProduct.of(view, right.view);
    View result = view.result("matmul", dtype, product.shape());
    product.ofFields(result, view, right.view);
    return wrap(result);
  }

  /** Replaces each row, a vector or a matrix, with {@code matrices × this}. They must be square. */
  public final F transform(F matrices) {
    MatrixProduct.of(matrices.view, view).ofFields(view, matrices.view, view);
    return self();
  }

  final F matmulConstant(Object[] right) {
    MatrixProduct product =
        MatrixProduct.of(view.name, view.shape, MATRIX, MatrixProduct.shapeOf(right));
    View result = view.result("matmul", dtype, product.shape());
    product.ofFieldAndConstant(result, view, right);
    return wrap(result);
  }

  final F transformConstant(Object[] left) {
    MatrixProduct.of(MATRIX, MatrixProduct.shapeOf(left), view.name, view.shape)
        .ofConstantAndField(view, left, view);
    return self();
  }

  final F apply(Arithmetic operation, Object values) {
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) -> kernels.apply(operation, lanes[0][e], values, constants.index(e), rows),
        view);
  }

  final F addMultiple(F other, Object factor) {
    return update(
        (lanes, e, rows) -> kernels.addScaled(lanes[0][e], lanes[1][e], factor, 0, rows),
        view,
        view.matching(other.view));
  }

  final F clampTo(Object lows, Object highs) {
    Constants low = Constants.of(view, lows);
    Constants high = Constants.of(view, highs);
    for (int e = 0; e < view.width(); e++) {
      if (!kernels.isRange(lows, low.index(e), highs, high.index(e))) {
        throw new EcsException(
            "Cannot clamp "
                + view.name
                + ": a low bound is above its high bound, or one is NaN. Pass the low bound first.");
      }
    }
    return update(
        (lanes, e, rows) ->
            kernels.clamp(lanes[0][e], lows, low.index(e), highs, high.index(e), rows),
        view);
  }

  final Mask compare(Comparison test, Object values) {
    Constants constants = Constants.of(view, values);
    View result = view.result("compare", DType.BOOL, view.shape);
    return new Mask(result)
        .update(
            (lanes, e, rows) ->
                kernels.compare(
                    test, (boolean[]) lanes[0][e], lanes[1][e], values, constants.index(e), rows),
            result,
            view);
  }

  final View norms(DType resultDtype) {
    View result = view.result("norm", resultDtype, List.of());
    Pass.rowwise((lanes, rows, first) -> kernels.norm(lanes[0][0], lanes[1], rows), result, view);
    return result;
  }

  private F combine(Arithmetic operation, View operand) {
    return update(
        (lanes, e, rows) -> kernels.apply(operation, lanes[0][e], lanes[1][e], rows),
        view,
        operand);
  }

  private Mask compareField(Comparison test, F other) {
    View right = view.matching(other.view);
    View result = view.result("compare", DType.BOOL, view.shape);
    return new Mask(result)
        .update(
            (lanes, e, rows) ->
                kernels.compare(test, (boolean[]) lanes[0][e], lanes[1][e], lanes[2][e], rows),
            result,
            view,
            right);
  }
}
