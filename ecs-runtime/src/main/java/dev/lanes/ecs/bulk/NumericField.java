package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.bulk.Kernels.Arithmetic;
import dev.lanes.ecs.tables.Table;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
  private static final long[] NO_OPERAND = {0};

  private final Kernels kernels;
  private final Masks masks;

  NumericField(View view, DType dtype) {
    super(view, dtype);
    kernels = Kernels.of(view.working());
    masks = Masks.of(view.working());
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

  /** Keeps the lesser of each value and another field's. NaN wins. */
  public final F minimum(F other) {
    return combine(Arithmetic.MINIMUM, view.matching(other.view));
  }

  /** Keeps the greater of each value and another field's. NaN wins. */
  public final F maximum(F other) {
    return combine(Arithmetic.MAXIMUM, view.matching(other.view));
  }

  /** Returns a temporary without one axis, which has the least value along it. */
  public final F min(int axis) {
    return reduce("min", Arithmetic.MINIMUM, axis, dtype, this::wrap);
  }

  /** Returns a temporary without one axis, which has the greatest value along it. */
  public final F max(int axis) {
    return reduce("max", Arithmetic.MAXIMUM, axis, dtype, this::wrap);
  }

  /**
   * Returns the first entity, in the query's order, with the least value of this scalar field, or
   * with a NaN. Refused with no rows.
   */
  public final Entity entityOfMin() {
    return Reductions.MIN.owner(view);
  }

  /** As {@link #entityOfMin}, for the greatest value. */
  public final Entity entityOfMax() {
    return Reductions.MAX.owner(view);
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
    if (takes(operation.shortcut(), values)) {
      return self();
    }
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) -> kernels.apply(operation, lanes[0][e], values, constants.index(e), rows),
        view);
  }

  final F apply(Kernels.Unary function) {
    return update((lanes, e, rows) -> function.run(lanes[0][e], rows), view);
  }

  final F withField(Kernels.Pairwise function, F other) {
    View operand = view.matching(other.view);
    if (takes(function.shortcut(), operand)) {
      return self();
    }
    return update(
        (lanes, e, rows) -> function.run(lanes[0][e], lanes[1][e], 0, 1, rows), view, operand);
  }

  final F apply(Shortcut shortcut, Kernels.Unary function) {
    return shortcut.applies(view, NO_OPERAND) ? self() : apply(function);
  }

  final F withConstants(Kernels.Pairwise function, Object values) {
    if (takes(function.shortcut(), values)) {
      return self();
    }
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) -> function.run(lanes[0][e], values, constants.index(e), 0, rows), view);
  }

  /**
   * Runs a user's code on a copy's own arrays, so that it may throw, or start a pass of its own.
   */
  final F applyToCopy(Kernels.Unary function) {
    view.checkWritable();
    F copy = copy();
    int[] ordinal = {0};
    view.query.forEachArchetype(
        archetype -> {
          for (Element element : copy.view.elements) {
            function.run(element.array((Table) archetype, ordinal[0]), archetype.size());
          }
          ordinal[0]++;
        });
    return set(copy);
  }

  /** Returns a temporary that combines the values along an axis, in their order. */
  final <R extends NumericField<R>> R reduce(
      String name, Arithmetic operation, int axis, DType resultDtype, Function<View, R> wrapper) {
    List<View> parts = Shapes.split(view, axis);
    R result =
        wrapper.apply(view.result(name, resultDtype, parts.get(0).shape)).assign(parts.get(0));
    parts.subList(1, parts.size()).forEach(part -> result.combine(operation, part));
    return result;
  }

  @Override
  final void select(boolean[] chosen, Object lane, Object source, int rows) {
    masks.select(chosen, lane, source, rows);
  }

  @Override
  final void select(boolean[] chosen, Object lane, Object constants, int index, int rows) {
    masks.select(chosen, lane, constants, index, rows);
  }

  final F applyWhere(boolean adds, Mask mask, Object values) {
    Constants constants = Constants.of(view, values);
    return update(
        (lanes, e, rows) ->
            kernels.applyWhere(
                adds, (boolean[]) lanes[1][e], lanes[0][e], values, constants.index(e), rows),
        view,
        view.matching(mask.view));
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
                masks.compare(
                    test, (boolean[]) lanes[0][e], lanes[1][e], values, constants.index(e), rows),
            result,
            view);
  }

  final Mask outsideOf(Object bounds) {
    View result = view.result("outside", DType.BOOL, view.shape);
    return new Mask(result)
        .update(
            (lanes, e, rows) -> masks.outside((boolean[]) lanes[0][e], lanes[1][e], bounds, rows),
            result,
            view);
  }

  final View norms(DType resultDtype) {
    View result = view.result("norm", resultDtype, List.of());
    Pass.rowwise((lanes, rows, first) -> kernels.norm(lanes[0][0], lanes[1], rows), result, view);
    return result;
  }

  final F combine(Arithmetic operation, View operand) {
    if (takes(operation.shortcut(), operand)) {
      return self();
    }
    return update(
        (lanes, e, rows) -> kernels.apply(operation, lanes[0][e], lanes[1][e], rows),
        view,
        operand);
  }

  private Mask compareField(Comparison test, F other) {
    View result = view.result("compare", DType.BOOL, Shapes.common(view, other.view));
    return new Mask(result)
        .update(
            (lanes, e, rows) ->
                masks.compare(test, (boolean[]) lanes[0][e], lanes[1][e], lanes[2][e], rows),
            result,
            Shapes.broadcast(view, result.shape),
            Shapes.broadcast(other.view, result.shape));
  }

  private boolean takes(@Nullable Shortcut shortcut, View operand) {
    return shortcut != null && shortcut.applies(view, operand);
  }

  private boolean takes(@Nullable Shortcut shortcut, Object values) {
    return shortcut != null && values instanceof long[] whole && shortcut.applies(view, whole);
  }
}
