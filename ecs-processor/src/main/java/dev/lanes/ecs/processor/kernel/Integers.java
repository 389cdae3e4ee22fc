package dev.lanes.ecs.processor.kernel;

/** The functions of ints and longs that take more than one step. A row that would throw escapes. */
record Integers(Graph graph, Conversions conversions, Escapes escapes) {
  /** No processor divides vectors of integers, but below 2^52 doubles give the same whole part. */
  Term divide(Term a, Term b) {
    escapes.where(graph.compare(Op.EQUAL, b, 0));
    if (isPowerOfTwo(b)) {
      Term towardsZero = graph.select(isNegative(a), graph.apply(Op.ADD, a, b.bits() - 1), a);
      return graph.apply(Op.SHIFT_RIGHT, towardsZero, Long.numberOfTrailingZeros(b.bits()));
    }
    if (a.isConstant() && b.isConstant() && !b.is(0)) {
      return graph.like(a, a.bits() / b.bits());
    }
    if (a.kind() == Kind.LONG) {
      escapes.where(conversions.isOutside(a, 52));
    }
    Term quotient =
        graph.apply(Op.DIVIDE, conversions.to(a, Kind.DOUBLE), conversions.to(b, Kind.DOUBLE));
    return graph.convert(conversions.truncate(quotient), a.kind());
  }

  Term remainder(Term a, Term b) {
    return less(a, divide(a, b), b);
  }

  Term floorDiv(Term a, Term b) {
    if (isPowerOfTwo(b)) {
      return graph.apply(Op.SHIFT_RIGHT, a, Long.numberOfTrailingZeros(b.bits()));
    }
    Term quotient = divide(a, b);
    Term isAbove = graph.and(isInexact(a, b), differInSign(a, b));
    return graph.select(isAbove, graph.apply(Op.SUBTRACT, quotient, 1), quotient);
  }

  Term floorMod(Term a, Term b) {
    return isPowerOfTwo(b) ? graph.apply(Op.AND, a, b.bits() - 1) : less(a, floorDiv(a, b), b);
  }

  Term ceilDiv(Term a, Term b) {
    Term quotient = divide(a, b);
    Term isBelow = graph.and(isInexact(a, b), graph.not(differInSign(a, b)));
    return graph.select(isBelow, graph.apply(Op.ADD, quotient, 1), quotient);
  }

  Term ceilMod(Term a, Term b) {
    return less(a, ceilDiv(a, b), b);
  }

  Term abs(Term value) {
    return value.kind() == Kind.INT
        ? graph.apply(Op.ABS, value)
        : graph.select(isNegative(value), graph.apply(Op.NEGATE, value), value);
  }

  Term extreme(Op op, Term a, Term b) {
    if (a.kind() == Kind.INT || graph.narrowed(a, b) != null) {
      return graph.apply(op, a, b);
    }
    Term isLess = graph.compare(Op.LESS, a, b);
    return op == Op.MIN ? graph.select(isLess, a, b) : graph.select(isLess, b, a);
  }

  Term addExact(Term a, Term b) {
    Term sum = graph.apply(Op.ADD, a, b);
    escapes.where(graph.and(differInSign(a, sum), differInSign(b, sum)));
    return sum;
  }

  Term subtractExact(Term a, Term b) {
    Term difference = graph.apply(Op.SUBTRACT, a, b);
    escapes.where(graph.and(differInSign(a, b), differInSign(a, difference)));
    return difference;
  }

  /** An estimate is enough, since a row that escapes without need still gets the right result. */
  Term multiplyExact(Term a, Term b) {
    Kind real = a.kind() == Kind.INT ? Kind.FLOAT : Kind.DOUBLE;
    Term estimate = graph.apply(Op.MULTIPLY, conversions.to(a, real), conversions.to(b, real));
    escapes.where(graph.not(conversions.isBelow(estimate, a.kind().bits() - 2)));
    return graph.apply(Op.MULTIPLY, a, b);
  }

  /** Returns a value that has a negation. */
  Term negatable(Term value) {
    escapes.where(graph.compare(Op.EQUAL, value, Conversions.signBit(value.kind())));
    return value;
  }

  /** Returns a value that is within a range. */
  Term within(Term value, long min, long max) {
    Term[] narrow = graph.narrowed(value);
    Term tested = narrow == null ? value : narrow[0];
    boolean isInt = tested.kind() == Kind.INT;
    if (!isInt || min > Integer.MIN_VALUE) {
      escapes.where(graph.compare(Op.LESS, tested, min));
    }
    if (!isInt || max < Integer.MAX_VALUE) {
      escapes.where(graph.above(tested, max));
    }
    return value;
  }

  private Term less(Term a, Term quotient, Term b) {
    return graph.apply(Op.SUBTRACT, a, graph.apply(Op.MULTIPLY, quotient, b));
  }

  private Term isInexact(Term a, Term b) {
    return graph.compare(Op.NOT_EQUAL, remainder(a, b), 0);
  }

  private Term differInSign(Term a, Term b) {
    return isNegative(graph.apply(Op.XOR, a, b));
  }

  private Term isNegative(Term value) {
    return graph.compare(Op.LESS, value, 0);
  }

  private static boolean isPowerOfTwo(Term value) {
    return value.isConstant() && value.bits() > 0 && Long.bitCount(value.bits()) == 1;
  }
}
