package dev.lanes.ecs.processor.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes terms. It simplifies only where no bit of a result can change: it folds constants, and
 * works in 32 bits where 64 would give the same, since a vector then holds twice the rows.
 */
final class Graph {
  private record Key(Op op, Kind kind, List<Term> operands, long bits) {}

  private final Map<Key, Term> terms = new HashMap<>();
  private final List<Input> inputs = new ArrayList<>();
  final Term never = integer(Kind.MASK, 0);
  final Term always = integer(Kind.MASK, 1);

  Term integer(Kind kind, long value) {
    return term(Op.CONSTANT, kind, List.of(), kind == Kind.INT ? (int) value : value);
  }

  Term real(Kind kind, double value) {
    return term(Op.CONSTANT, kind, List.of(), Folding.bits(kind, value));
  }

  /** Returns a whole number as the kind of another term. */
  Term like(Term other, long value) {
    return other.kind().isFloating()
        ? real(other.kind(), (double) value)
        : integer(other.kind(), value);
  }

  Term input(Input input, Kind kind) {
    if (!inputs.contains(input)) {
      inputs.add(input);
    }
    return term(Op.INPUT, kind, List.of(), inputs.indexOf(input));
  }

  Input inputOf(Term term) {
    return inputs.get((int) term.bits());
  }

  /** Returns a step whose result is of its operands' kind. */
  Term apply(Op op, Term... operands) {
    Term first = operands[0];
    boolean keepsRange =
        op == Op.MIN
            || op == Op.MAX
            || (first.kind().isFloating() && (op == Op.NEGATE || op == Op.ABS));
    Term[] narrow = keepsRange ? narrowed(operands) : null;
    return narrow == null
        ? step(op, first.kind(), operands)
        : convert(apply(op, narrow), first.kind());
  }

  Term apply(Op op, Term left, long right) {
    return apply(op, left, like(left, right));
  }

  Term compare(Op op, Term left, Term right) {
    Term[] narrow = narrowed(left, right);
    return narrow == null ? step(op, Kind.MASK, left, right) : compare(op, narrow[0], narrow[1]);
  }

  Term compare(Op op, Term left, long right) {
    return compare(op, left, like(left, right));
  }

  Term above(Term left, long right) {
    return compare(Op.LESS, like(left, right), left);
  }

  Term not(Term mask) {
    if (mask.isConstant()) {
      return mask.is(0) ? always : never;
    }
    boolean isOrdered = !mask.operand(0).kind().isFloating();
    return switch (mask.op()) {
      case NOT -> mask.operand(0);
      case EQUAL -> compare(Op.NOT_EQUAL, mask.operand(0), mask.operand(1));
      case NOT_EQUAL -> compare(Op.EQUAL, mask.operand(0), mask.operand(1));
      case LESS, AT_MOST ->
          isOrdered
              ? compare(
                  mask.op() == Op.LESS ? Op.AT_MOST : Op.LESS, mask.operand(1), mask.operand(0))
              : step(Op.NOT, Kind.MASK, mask);
      default -> step(Op.NOT, Kind.MASK, mask);
    };
  }

  Term and(Term a, Term b) {
    return join(Op.AND, a, b, never);
  }

  Term or(Term a, Term b) {
    return join(Op.OR, a, b, always);
  }

  Term select(Term mask, Term set, Term clear) {
    if (mask.isConstant() || set.equals(clear)) {
      return mask.is(0) ? clear : set;
    }
    if (mask.op() == Op.NOT) {
      return select(mask.operand(0), clear, set);
    }
    if (set.kind() == Kind.MASK) {
      if (set.is(1) || clear.is(1)) {
        return set.is(1) ? or(mask, clear) : or(not(mask), set);
      }
      return or(and(mask, set), and(not(mask), clear));
    }
    Term[] narrow = narrowed(set, clear);
    return narrow == null
        ? term(Op.SELECT, set.kind(), List.of(mask, set, clear), 0)
        : convert(select(mask, narrow[0], narrow[1]), set.kind());
  }

  /**
   * Returns one of the conversions that {@link Op#CONVERT} lists, or the value if none is needed.
   */
  Term convert(Term value, Kind to) {
    if (value.kind() == to) {
      return value;
    }
    boolean isExact = value.isConversionOf(Kind.INT) || value.isConversionOf(Kind.FLOAT);
    if (isExact && value.kind().isWide()) {
      return convert(value.operand(0), to);
    }
    // A double has enough digits that rounding these to a float twice is the same as once.
    boolean roundsOnce =
        switch (value.op()) {
          case ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT -> value.kind() == Kind.DOUBLE;
          default -> false;
        };
    Term[] narrow = roundsOnce ? narrowed(value.operands().toArray(Term[]::new)) : null;
    return narrow == null ? step(Op.CONVERT, to, value) : apply(value.op(), narrow);
  }

  /** Returns a float's whole part, given the steps for that on a JVM with no one instruction. */
  Term truncate(Term value, Term bySteps) {
    return bySteps.isConstant() ? bySteps : step(Op.TRUNCATE, Kind.INT, value, bySteps);
  }

  Term reinterpret(Term value, Kind as) {
    return value.op() == Op.REINTERPRET ? value.operand(0) : step(Op.REINTERPRET, as, value);
  }

  /** Returns wide values as the floats or ints that hold them exactly, if each has one. */
  Term @Nullable [] narrowed(Term... values) {
    Term[] narrow = new Term[values.length];
    for (int i = 0; i < values.length; i++) {
      Term value = values[i];
      Kind half = value.kind() == Kind.LONG ? Kind.INT : Kind.FLOAT;
      if (!value.kind().isWide() || !(value.isConstant() || value.isConversionOf(half))) {
        return null;
      }
      narrow[i] = value.isConstant() ? step(Op.CONVERT, half, value) : value.operand(0);
      if (value.isConstant() && !step(Op.CONVERT, value.kind(), narrow[i]).equals(value)) {
        return null;
      }
    }
    return narrow;
  }

  private Term join(Op op, Term a, Term b, Term decisive) {
    if (a.isConstant() || b.isConstant()) {
      return a.equals(decisive) || b.equals(decisive) ? decisive : a.isConstant() ? b : a;
    }
    if (a.equals(b) || a.equals(not(b))) {
      return a.equals(b) ? a : decisive;
    }
    return a.id() < b.id() ? step(op, Kind.MASK, a, b) : step(op, Kind.MASK, b, a);
  }

  private Term step(Op op, Kind kind, Term... operands) {
    List<Term> all = List.of(operands);
    return all.stream().allMatch(Term::isConstant)
        ? term(Op.CONSTANT, kind, List.of(), Folding.fold(op, kind, all))
        : term(op, kind, all, 0);
  }

  private Term term(Op op, Kind kind, List<Term> operands, long bits) {
    boolean isUniform =
        op == Op.INPUT
            ? inputs.get((int) bits) instanceof Input.Uniform
            : operands.stream().allMatch(Term::isUniform);
    return terms.computeIfAbsent(
        new Key(op, kind, operands, bits),
        key -> new Term(terms.size(), op, kind, operands, bits, isUniform));
  }
}
