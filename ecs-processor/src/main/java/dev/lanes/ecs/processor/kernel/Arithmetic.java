package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Operator;
import java.util.List;

/** Gives each of Java's operators and exact functions as steps with the same result. */
record Arithmetic(
    Graph graph, Escapes escapes, Conversions conversions, Integers integers, Reals reals) {
  static Arithmetic of(Graph graph, Escapes escapes) {
    Conversions conversions = new Conversions(graph, escapes);
    return new Arithmetic(
        graph,
        escapes,
        conversions,
        new Integers(graph, conversions, escapes),
        new Reals(graph, conversions, escapes));
  }

  /** The operands are of one kind. So is the result, unless it is a mask. */
  Term apply(Operator operator, List<Term> operands) {
    Term a = operands.get(0);
    Term b = operands.get(operands.size() > 1 ? 1 : 0);
    Term last = operands.get(operands.size() - 1);
    boolean isReal = a.kind().isFloating();
    boolean isMask = a.kind() == Kind.MASK;
    return switch (operator) {
      case ADD -> graph.apply(Op.ADD, a, b);
      case SUBTRACT -> graph.apply(Op.SUBTRACT, a, b);
      case MULTIPLY -> graph.apply(Op.MULTIPLY, a, b);
      case DIVIDE -> isReal ? graph.apply(Op.DIVIDE, a, b) : integers.divide(a, b);
      case REMAINDER -> isReal ? reals.remainder(a, b) : integers.remainder(a, b);
      case NEGATE -> graph.apply(Op.NEGATE, a);
      case AND -> isMask ? graph.and(a, b) : graph.apply(Op.AND, a, b);
      case OR -> isMask ? graph.or(a, b) : graph.apply(Op.OR, a, b);
      case XOR -> isMask ? differ(a, b) : graph.apply(Op.XOR, a, b);
      case SHIFT_LEFT -> graph.apply(Op.SHIFT_LEFT, a, b);
      case SHIFT_RIGHT -> graph.apply(Op.SHIFT_RIGHT, a, b);
      case SHIFT_UNSIGNED -> graph.apply(Op.SHIFT_UNSIGNED, a, b);
      case EQUAL -> isMask ? graph.not(differ(a, b)) : graph.compare(Op.EQUAL, a, b);
      case NOT_EQUAL -> isMask ? differ(a, b) : graph.compare(Op.NOT_EQUAL, a, b);
      case LESS -> graph.compare(Op.LESS, a, b);
      case AT_MOST -> graph.compare(Op.AT_MOST, a, b);
      case GREATER -> graph.compare(Op.LESS, b, a);
      case AT_LEAST -> graph.compare(Op.AT_MOST, b, a);
      case ABS -> isReal ? graph.apply(Op.ABS, a) : integers.abs(a);
      case MIN -> extreme(Op.MIN, a, b);
      case MAX -> extreme(Op.MAX, a, b);
      case CLAMP -> clamp(a, b, last);
      case SIGNUM -> order(a, graph.like(a, 0), a);
      case COMPARE -> order(a, b, graph.like(a, 0));
      case COPY_SIGN -> reals.copySign(a, b);
      case SQRT -> graph.apply(Op.SQRT, a);
      case FMA -> graph.apply(Op.FMA, a, b, last);
      case FLOOR -> reals.floor(a);
      case CEIL -> reals.ceil(a);
      case RINT -> reals.rint(a);
      case ROUND -> reals.round(a);
      case TO_RADIANS -> graph.apply(Op.MULTIPLY, a, graph.real(Kind.DOUBLE, Math.toRadians(1)));
      case TO_DEGREES -> graph.apply(Op.MULTIPLY, a, graph.real(Kind.DOUBLE, Math.toDegrees(1)));
      case FLOOR_DIV -> integers.floorDiv(a, b);
      case FLOOR_MOD -> integers.floorMod(a, b);
      case CEIL_DIV -> integers.ceilDiv(a, b);
      case CEIL_MOD -> integers.ceilMod(a, b);
      case ABS_EXACT -> integers.abs(integers.negatable(a));
      case ADD_EXACT -> integers.addExact(a, b);
      case SUBTRACT_EXACT -> integers.subtractExact(a, b);
      case MULTIPLY_EXACT -> integers.multiplyExact(a, b);
      case NEGATE_EXACT -> graph.apply(Op.NEGATE, integers.negatable(a));
      case INCREMENT_EXACT -> integers.addExact(a, graph.like(a, 1));
      case DECREMENT_EXACT -> integers.subtractExact(a, graph.like(a, 1));
      case TO_INT_EXACT -> integers.within(a, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case IS_NAN -> reals.isNan(a);
      case IS_INFINITE -> reals.compareSizeWithInfinity(Op.EQUAL, a);
      case IS_FINITE -> reals.compareSizeWithInfinity(Op.LESS, a);
    };
  }

  private Term differ(Term a, Term b) {
    return b.isConstant() ? graph.select(b, graph.not(a), a) : graph.select(a, graph.not(b), b);
  }

  private Term extreme(Op op, Term a, Term b) {
    return a.kind().isFloating() ? reals.extreme(op, a, b) : integers.extreme(op, a, b);
  }

  /** Equal floats may be zeros in the wrong order, which is refused. */
  private Term clamp(Term value, Term min, Term max) {
    Op inOrder = value.kind().isFloating() ? Op.LESS : Op.AT_MOST;
    escapes.where(graph.not(graph.compare(inOrder, min, max)));
    return extreme(Op.MIN, max, extreme(Op.MAX, value, min));
  }

  /** Returns -1 or 1 for a value below or above another, and otherwise the last. */
  private Term order(Term a, Term b, Term otherwise) {
    return graph.select(
        graph.compare(Op.LESS, a, b),
        graph.like(a, -1),
        graph.select(graph.compare(Op.LESS, b, a), graph.like(a, 1), otherwise));
  }
}
