package dev.lanes.ecs.processor.kernel;

/** The functions of floats and doubles that take more than one step. */
record Reals(Graph graph, Conversions conversions, Escapes escapes) {
  /**
   * With a bound that all rows share, comparing is quicker than the steps that mind NaN and -0.0.
   */
  Term extreme(Op op, Term a, Term b) {
    Term bound = a.isUniform() ? a : b;
    Term value = a.isUniform() ? b : a;
    Term[] narrow = graph.narrowed(a, b);
    if (narrow != null) {
      return graph.convert(extreme(op, narrow[0], narrow[1]), a.kind());
    }
    if (!bound.isUniform() || value.isUniform()) {
      return graph.apply(op, a, b);
    }
    boolean isMin = op == Op.MIN;
    if (bound.isConstant() && !Double.isNaN(bound.real())) {
      boolean winsTies = bound.real() == 0 && (bound.bits() < 0) == isMin;
      return beaten(value, bound, isMin, winsTies ? Op.AT_MOST : Op.LESS);
    }
    // A bound that is NaN must spread, and one that is a zero must settle a tie with the other.
    Term chosen = beaten(value, bound, isMin, Op.LESS);
    Term isOrdinary = graph.above(graph.apply(Op.ABS, bound), 0);
    Term mend = graph.select(isOrdinary, graph.real(bound.kind(), isMin ? 0.0 : -0.0), bound);
    return isMin ? orBits(chosen, mend) : graph.apply(Op.ADD, chosen, mend);
  }

  Term rint(Term value) {
    Term[] narrow = graph.narrowed(value);
    if (narrow != null) {
      return graph.convert(rint(narrow[0]), value.kind());
    }
    // From here up every number is whole, so adding it rounds.
    int digits = Conversions.fractionBits(value.kind());
    Term size = graph.apply(Op.ABS, value);
    Term rounded = graph.apply(Op.SUBTRACT, graph.apply(Op.ADD, size, 1L << digits), 1L << digits);
    return graph.select(conversions.isBelow(value, digits), withSign(rounded, value), value);
  }

  Term floor(Term value) {
    Term[] narrow = graph.narrowed(value);
    if (narrow != null) {
      return graph.convert(floor(narrow[0]), value.kind());
    }
    Term nearest = rint(value);
    Term isAbove = graph.compare(Op.LESS, value, nearest);
    return graph.select(isAbove, graph.apply(Op.SUBTRACT, nearest, 1), nearest);
  }

  Term ceil(Term value) {
    return graph.apply(Op.NEGATE, floor(graph.apply(Op.NEGATE, value)));
  }

  /** Returns the nearest whole number, or of two the greater. */
  Term round(Term value) {
    Term below = floor(value);
    Term fraction = graph.apply(Op.SUBTRACT, value, below);
    Term isUp = graph.compare(Op.AT_MOST, graph.real(value.kind(), 0.5), fraction);
    return graph.select(isUp, graph.apply(Op.ADD, below, 1), below);
  }

  Term copySign(Term size, Term sign) {
    // Which sign a NaN has depends on the instructions that made it.
    escapes.where(isNan(sign));
    return withSign(graph.apply(Op.ABS, size), sign);
  }

  /**
   * The remainder always fits, so a fused step gives it exactly if the quotient is right. If it is
   * one too many, or the operands are not finite, the result is not between zero and the divisor.
   */
  Term remainder(Term dividend, Term divisor) {
    Term a = graph.apply(Op.ABS, dividend);
    Term b = graph.apply(Op.ABS, divisor);
    Term quotient = floor(graph.apply(Op.DIVIDE, a, b));
    Term rest = graph.apply(Op.FMA, graph.apply(Op.NEGATE, quotient), b, a);
    Term isRight =
        graph.and(
            graph.compare(Op.AT_MOST, graph.like(rest, 0), rest), graph.compare(Op.LESS, rest, b));
    escapes.where(graph.not(isRight));
    return withSign(rest, dividend);
  }

  Term isNan(Term value) {
    return graph.compare(Op.NOT_EQUAL, value, value);
  }

  Term compareSizeWithInfinity(Op op, Term value) {
    Term infinity = graph.real(value.kind(), Double.POSITIVE_INFINITY);
    return graph.compare(op, graph.apply(Op.ABS, value), infinity);
  }

  private Term beaten(Term value, Term bound, boolean isMin, Op beats) {
    Term wins = isMin ? graph.compare(beats, bound, value) : graph.compare(beats, value, bound);
    return graph.select(wins, bound, value);
  }

  private Term orBits(Term a, Term b) {
    Kind kind = a.kind().integral();
    Term bits = graph.apply(Op.OR, graph.reinterpret(a, kind), graph.reinterpret(b, kind));
    return graph.reinterpret(bits, a.kind());
  }

  /** Gives a number whose sign bit is clear the sign of another. */
  private Term withSign(Term size, Term of) {
    Kind kind = size.kind().integral();
    Term sign = graph.apply(Op.AND, graph.reinterpret(of, kind), Conversions.signBit(kind));
    return orBits(size, graph.reinterpret(sign, size.kind()));
  }
}
