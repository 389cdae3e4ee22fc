package dev.lanes.ecs.processor.kernel;

import java.util.List;

/** One vector. A {@link Graph} makes each only once, so equal terms are the same object. */
public final class Term implements Value {
  private final int id;
  private final Op op;
  private final Kind kind;
  private final List<Term> operands;
  private final long bits;
  private final boolean isUniform;

  Term(int id, Op op, Kind kind, List<Term> operands, long bits, boolean isUniform) {
    this.isUniform = isUniform;
    this.id = id;
    this.op = op;
    this.kind = kind;
    this.operands = operands;
    this.bits = bits;
  }

  /** Returns a number greater than those of its operands. */
  int id() {
    return id;
  }

  public Op op() {
    return op;
  }

  public Kind kind() {
    return kind;
  }

  public List<Term> operands() {
    return operands;
  }

  public Term operand(int index) {
    return operands.get(index);
  }

  public boolean isConstant() {
    return op == Op.CONSTANT;
  }

  /** Returns a constant integer, 0 or 1 for a constant mask, or the raw bits of a float. */
  public long bits() {
    return bits;
  }

  /** Returns a constant float or double. */
  public double real() {
    return kind == Kind.FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  /** Returns whether it is the same for all rows, so that HotSpot computes it before the loop. */
  boolean isUniform() {
    return isUniform;
  }

  boolean is(long constant) {
    return isConstant() && bits == constant;
  }

  boolean isConversionOf(Kind from) {
    return op == Op.CONVERT && operand(0).kind == from;
  }
}
