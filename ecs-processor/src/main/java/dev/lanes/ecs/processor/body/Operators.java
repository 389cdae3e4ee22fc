package dev.lanes.ecs.processor.body;

import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Expr.Variable;
import dev.lanes.ecs.processor.body.Type.Primitive;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Types Java's operators. */
final class Operators {
  static final Expr TRUE = new Expr.Constant(Primitive.BOOLEAN, 1);
  static final Expr FALSE = new Expr.Constant(Primitive.BOOLEAN, 0);

  private Operators() {}

  /** Returns the operator of a binary expression or a compound assignment, if it is one. */
  static @Nullable Operator of(Tree.Kind kind) {
    return switch (kind) {
      case PLUS, PLUS_ASSIGNMENT -> Operator.ADD;
      case MINUS, MINUS_ASSIGNMENT -> Operator.SUBTRACT;
      case MULTIPLY, MULTIPLY_ASSIGNMENT -> Operator.MULTIPLY;
      case DIVIDE, DIVIDE_ASSIGNMENT -> Operator.DIVIDE;
      case REMAINDER, REMAINDER_ASSIGNMENT -> Operator.REMAINDER;
      case AND, AND_ASSIGNMENT -> Operator.AND;
      case OR, OR_ASSIGNMENT -> Operator.OR;
      case XOR, XOR_ASSIGNMENT -> Operator.XOR;
      case LEFT_SHIFT, LEFT_SHIFT_ASSIGNMENT -> Operator.SHIFT_LEFT;
      case RIGHT_SHIFT, RIGHT_SHIFT_ASSIGNMENT -> Operator.SHIFT_RIGHT;
      case UNSIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT_ASSIGNMENT -> Operator.SHIFT_UNSIGNED;
      case EQUAL_TO -> Operator.EQUAL;
      case NOT_EQUAL_TO -> Operator.NOT_EQUAL;
      case LESS_THAN -> Operator.LESS;
      case LESS_THAN_EQUAL -> Operator.AT_MOST;
      case GREATER_THAN -> Operator.GREATER;
      case GREATER_THAN_EQUAL -> Operator.AT_LEAST;
      default -> null;
    };
  }

  static Expr binary(Operator operator, Expr left, Expr right, long line) {
    List<Expr> operands = List.of(left, right);
    boolean areBooleans = left.type() == Primitive.BOOLEAN && right.type() == Primitive.BOOLEAN;
    return switch (operator) {
      case EQUAL, NOT_EQUAL ->
          areBooleans || Typing.isReference(left.type())
              ? sameness(operator, left, right, line)
              : comparison(operator, operands, line);
      case LESS, AT_MOST, GREATER, AT_LEAST -> comparison(operator, operands, line);
      case AND, OR, XOR ->
          areBooleans
              ? new Expr.Operation(Primitive.BOOLEAN, operator, operands, line)
              : arithmetic(operator, operands, Typing::isIntegral, line);
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_UNSIGNED -> {
        promoted(List.of(right), Typing::isIntegral, line);
        Primitive type = promoted(List.of(left), Typing::isIntegral, line);
        yield new Expr.Operation(type, operator, converted(operands, type, line), line);
      }
      default -> arithmetic(operator, operands, Typing::isNumeric, line);
    };
  }

  static Expr not(Expr value, long line) {
    return binary(Operator.XOR, Typing.convert(value, Primitive.BOOLEAN, line), TRUE, line);
  }

  static Expr negate(Expr value, long line) {
    return arithmetic(Operator.NEGATE, List.of(value), Typing::isNumeric, line);
  }

  static Expr plus(Expr value, long line) {
    return Typing.convert(value, promoted(List.of(value), Typing::isNumeric, line), line);
  }

  /** Returns a compound assignment. */
  static Expr update(Variable variable, Operator operator, Expr by, boolean givesOld, long line) {
    Expr value = Typing.convert(binary(operator, variable, by, line), variable.type(), line);
    return new Expr.Assign(variable, value, givesOld);
  }

  /** Returns an increment or a decrement. */
  static Expr step(Variable variable, boolean isUp, boolean givesOld, long line) {
    Expr one = new Expr.Constant(Primitive.INT, 1);
    return update(variable, isUp ? Operator.ADD : Operator.SUBTRACT, one, givesOld, line);
  }

  static List<Expr> converted(List<Expr> values, Type type, long line) {
    return values.stream().map(value -> Typing.convert(value, type, line)).toList();
  }

  private static Expr sameness(Operator operator, Expr left, Expr right, long line) {
    if (left instanceof Expr.Null || right instanceof Expr.Null) {
      Expr other = left instanceof Expr.Null ? right : left;
      if (!Typing.isReference(other.type()) || other.type() instanceof Type.Foreign) {
        throw Typing.unusable(other, line);
      }
      Expr isNull = new Expr.IsNull(other, line);
      return operator == Operator.EQUAL ? isNull : not(isNull, line);
    }
    if (left.type() != Primitive.BOOLEAN && !(left.type() instanceof Type.Enumeration)) {
      throw Typing.unusable(left, line);
    }
    List<Expr> operands = converted(List.of(left, right), left.type(), line);
    return new Expr.Operation(Primitive.BOOLEAN, operator, operands, line);
  }

  private static Expr comparison(Operator operator, List<Expr> operands, long line) {
    Primitive type = promoted(operands, Typing::isNumeric, line);
    return new Expr.Operation(Primitive.BOOLEAN, operator, converted(operands, type, line), line);
  }

  private static Expr arithmetic(
      Operator operator, List<Expr> operands, Predicate<Type> fits, long line) {
    Primitive type = promoted(operands, fits, line);
    return new Expr.Operation(type, operator, converted(operands, type, line), line);
  }

  private static Primitive promoted(List<Expr> operands, Predicate<Type> fits, long line) {
    for (Expr operand : operands) {
      if (!fits.test(operand.type())) {
        throw Typing.unusable(operand, line);
      }
    }
    return Typing.promote(operands.stream().map(Expr::type).toList());
  }
}
