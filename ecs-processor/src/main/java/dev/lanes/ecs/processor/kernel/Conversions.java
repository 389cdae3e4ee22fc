package dev.lanes.ecs.processor.kernel;

import dev.lanes.ecs.processor.body.Type.Primitive;

/** Java's casts. HotSpot 17 has no vector instructions for most that go to or from an integer. */
record Conversions(Graph graph, Escapes escapes) {
  Term cast(Term value, Primitive to) {
    Term held = to(value, Kind.of(to));
    return switch (to) {
      case BYTE -> signExtend(held, Byte.SIZE);
      case SHORT -> signExtend(held, Short.SIZE);
      case CHAR -> graph.apply(Op.AND, held, 0xFFFF);
      case BOOLEAN, INT, LONG, FLOAT, DOUBLE -> held;
    };
  }

  Term to(Term value, Kind to) {
    Term[] narrow = graph.narrowed(value);
    Term from = narrow == null || value.kind() == to ? value : narrow[0];
    if (from.kind().isFloating() && !to.isFloating()) {
      escapes.where(graph.not(isBelow(from, to.bits() - 1)));
      if (from.kind() == Kind.FLOAT && to == Kind.INT) {
        return graph.truncate(from, truncate(from));
      }
      return graph.convert(truncate(to == Kind.LONG ? graph.convert(from, Kind.DOUBLE) : from), to);
    }
    if (from.kind() == Kind.LONG && to.isFloating()) {
      if (to == Kind.FLOAT) {
        // Beyond this the double would be rounded, and then the float again.
        escapes.where(isOutside(from, 53));
      }
      return graph.convert(toDouble(from), to);
    }
    return graph.convert(from, to);
  }

  /** Returns the mask of the longs that need more than this many bits and a sign. */
  Term isOutside(Term value, int bits) {
    Term shifted = graph.apply(Op.ADD, value, 1L << bits);
    return graph.compare(Op.NOT_EQUAL, graph.apply(Op.SHIFT_UNSIGNED, shifted, bits + 1), 0);
  }

  /** Returns the mask of the floats whose size is below a power of two. NaN is not. */
  Term isBelow(Term value, int exponent) {
    Term limit = graph.real(value.kind(), Math.scalb(1.0, exponent));
    return graph.compare(Op.LESS, graph.apply(Op.ABS, value), limit);
  }

  /** Returns a float's whole part as the integer of the same size, which it must fit. */
  Term truncate(Term value) {
    Kind kind = value.kind().integral();
    int digits = fractionBits(value.kind());
    int exponentBits = kind.bits() - 1 - digits;
    int bias = (1 << (exponentBits - 1)) - 1;
    Term bits = graph.reinterpret(value, kind);
    Term exponent =
        graph.apply(Op.AND, graph.apply(Op.SHIFT_UNSIGNED, bits, digits), (1L << exponentBits) - 1);
    Term significand =
        graph.apply(Op.OR, graph.apply(Op.SHIFT_LEFT, bits, exponentBits), signBit(kind));
    Term distance = graph.apply(Op.SUBTRACT, graph.like(bits, bias + kind.bits() - 1L), exponent);
    Term size =
        graph.select(
            graph.compare(Op.LESS, exponent, bias),
            graph.like(bits, 0),
            graph.apply(Op.SHIFT_UNSIGNED, significand, distance));
    return graph.select(graph.compare(Op.LESS, bits, 0), graph.apply(Op.NEGATE, size), size);
  }

  static int fractionBits(Kind kind) {
    return kind == Kind.FLOAT ? 23 : 52;
  }

  static long signBit(Kind kind) {
    return kind.isWide() ? Long.MIN_VALUE : Integer.MIN_VALUE;
  }

  /** Each half is exact as a double, so their sum is rounded once. */
  private Term toDouble(Term value) {
    Term high = graph.convert(graph.apply(Op.SHIFT_UNSIGNED, value, 32), Kind.INT);
    Term bias = graph.real(Kind.DOUBLE, 0x1p52);
    Term biasedLow = graph.apply(Op.OR, graph.apply(Op.AND, value, 0xFFFF_FFFFL), bias.bits());
    return graph.apply(
        Op.ADD,
        graph.apply(Op.MULTIPLY, graph.convert(high, Kind.DOUBLE), 1L << 32),
        graph.apply(Op.SUBTRACT, graph.reinterpret(biasedLow, Kind.DOUBLE), bias));
  }

  private Term signExtend(Term value, int bits) {
    int unused = Integer.SIZE - bits;
    return graph.apply(Op.SHIFT_RIGHT, graph.apply(Op.SHIFT_LEFT, value, unused), unused);
  }
}
