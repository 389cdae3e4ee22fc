package dev.lanes.ecs.processor.body;

import dev.lanes.ecs.processor.body.Type.Primitive;
import dev.lanes.ecs.processor.model.Accessor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression, or a statement, whose type is void. Every conversion is spelled out, and every way
 * out of a statement is a {@link Jump}. Parts are evaluated in the order listed.
 */
public sealed interface Expr {
  Expr NOTHING = new Sequence(List.of());

  Type type();

  /** A local variable or a parameter. Two are the same only if they are one object. */
  final class Variable implements Expr {
    private final Type type;

    Variable(Type type) {
      this.type = type;
    }

    @Override
    public Type type() {
      return type;
    }
  }

  /** The end of a {@link Region}. Two are the same only if they are one object. */
  final class Label {}

  /** A number. A char is an {@code Integer}, and so is a boolean: 0 or 1. */
  record Constant(Primitive type, Number value) implements Expr {}

  /** A constant of an enum. */
  record EnumConstant(Type.Enumeration type, int ordinal) implements Expr {}

  /** The null of a type. */
  record Null(Type type) implements Expr {}

  /** A field of the system's class, or of its receiver. */
  record Field(Type type, String name, boolean isStatic) implements Expr {}

  /** Gives the new value, or for {@code i++} the old one. */
  record Assign(Variable variable, Expr value, boolean givesOld) implements Expr {
    @Override
    public Type type() {
      return variable.type();
    }
  }

  /** A cast from one primitive to another. */
  record Convert(Primitive type, Expr value, long line) implements Expr {}

  /** Hands a value on as a type of which nothing is known, as boxing does. */
  record Forget(Type type, Expr value) implements Expr {}

  /** An operator on promoted numbers, on booleans, or for equality on enums. */
  record Operation(Primitive type, Operator operator, List<Expr> operands, long line)
      implements Expr {}

  /** An {@code if}, a {@code ?:}, a {@code &&} or a {@code ||}. */
  record Conditional(Type type, Expr test, Expr then, Expr otherwise, long line) implements Expr {}

  /** A comparison with null. */
  record IsNull(Expr value, long line) implements Expr {
    @Override
    public Type type() {
      return Primitive.BOOLEAN;
    }
  }

  /** The ordinal of an enum constant, or the length of an array. */
  record Count(Expr of, long line) implements Expr {
    @Override
    public Type type() {
      return Primitive.INT;
    }
  }

  /**
   * A call of a ref's or a view's method.
   *
   * @param accessor null for the whole component
   * @param written null for a getter
   */
  record Access(
      Type type,
      Expr cursor,
      @Nullable Accessor accessor,
      List<Expr> indexes,
      @Nullable Expr written,
      long line)
      implements Expr {}

  /** Asks an access class for an entity's ref, or if the type is boolean, whether it has one. */
  record Lookup(Type type, Expr access, Expr entity, long line) implements Expr {}

  /** A new record or array. */
  record Construct(Type type, List<Expr> parts) implements Expr {}

  /** A member of a record, or an element of an array. */
  record Part(Type type, Expr whole, Expr index, long line) implements Expr {}

  /** A call of a method of the same file, which is never one that is already running. */
  record Call(List<Expr> arguments, Routine routine, long line) implements Expr {
    @Override
    public Type type() {
      return routine.body().type();
    }
  }

  /** A method. */
  record Routine(List<Variable> parameters, Region body) {}

  /** Code that a {@link Jump} can leave, with the value that the jump carries. */
  record Region(Type type, Label end, Expr body, long line) implements Expr {}

  /** What no kernel can evaluate. */
  record Opaque(Type type, Obstacle obstacle) implements Expr {}

  /** What has no value. */
  sealed interface Statement extends Expr {
    @Override
    default Type type() {
      return Type.Simple.VOID;
    }
  }

  /** A block. */
  record Sequence(List<Expr> steps) implements Statement {}

  /** A {@code break}, a {@code continue}, a {@code yield} or a {@code return}. */
  record Jump(Label to, Expr value) implements Statement {}

  /** Runs its body while the test holds. */
  record Loop(Expr test, Expr body, boolean testsFirst, long line) implements Statement {}

  /**
   * Runs its cases from the one that matches.
   *
   * @param isExhaustive whether it throws if none does
   */
  record Switch(Expr selector, List<Case> cases, boolean isExhaustive, long line)
      implements Statement {}

  /** Labels, and the statements after them. */
  record Case(List<Expr> labels, boolean isDefault, Expr body) {}
}
