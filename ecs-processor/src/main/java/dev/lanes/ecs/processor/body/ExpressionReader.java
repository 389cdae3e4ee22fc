package dev.lanes.ecs.processor.body;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.lanes.ecs.processor.body.Expr.Variable;
import dev.lanes.ecs.processor.body.Type.Primitive;
import java.util.List;

/** Reads and types the expressions of one method. */
final class ExpressionReader {
  private final Context context;
  private final SwitchReader switches;
  private final NameReader names;
  private final CallReader calls;

  ExpressionReader(Context context, SwitchReader switches) {
    this.context = context;
    this.switches = switches;
    names = new NameReader(context, this);
    calls = new CallReader(context, this, names);
  }

  Expr read(ExpressionTree tree, Type as) {
    return Typing.convert(read(tree), as, context.line(tree));
  }

  Expr read(ExpressionTree tree) {
    return context.routines.nested(tree, () -> expression(tree));
  }

  /** Reads an array with its elements listed, whose type the declaration may have to give. */
  Expr array(NewArrayTree tree, Type declared) {
    Type type = tree.getType() == null ? declared : new Type.Array(context.type(tree.getType()));
    if (tree.getInitializers() == null || !(type instanceof Type.Array array)) {
      throw context.refuse(tree, "it makes an array without listing its elements");
    }
    List<Expr> elements =
        tree.getInitializers().stream()
            .map(
                element ->
                    element instanceof NewArrayTree inner
                        ? context.routines.nested(inner, () -> array(inner, array.element()))
                        : read(element))
            .toList();
    long line = context.line(tree);
    Expr made = new Expr.Construct(type, Operators.converted(elements, array.element(), line));
    return declared == Type.Simple.VOID ? made : Typing.convert(made, declared, line);
  }

  private Expr expression(ExpressionTree tree) {
    if (tree instanceof LiteralTree literal) {
      return literal.getValue() == null
          ? new Expr.Null(Type.Simple.NULL)
          : names.constant(literal.getValue(), tree);
    }
    if (tree instanceof UnaryTree unary) {
      return unary(unary);
    }
    Operator operator = Operators.of(tree.getKind());
    long line = context.line(tree);
    if (operator != null && tree instanceof BinaryTree binary) {
      Expr left = read(binary.getLeftOperand());
      return Operators.binary(operator, left, read(binary.getRightOperand()), line);
    }
    if (operator != null && tree instanceof CompoundAssignmentTree update) {
      Variable variable = assigned(update.getVariable());
      return Operators.update(variable, operator, read(update.getExpression()), false, line);
    }
    return switch (tree.getKind()) {
      case PARENTHESIZED -> read(((ParenthesizedTree) tree).getExpression());
      case IDENTIFIER -> names.simple((IdentifierTree) tree);
      case MEMBER_SELECT -> names.qualified((MemberSelectTree) tree);
      case METHOD_INVOCATION -> calls.call((MethodInvocationTree) tree);
      case NEW_CLASS -> calls.construct((NewClassTree) tree);
      case NEW_ARRAY -> array((NewArrayTree) tree, Type.Simple.VOID);
      case ARRAY_ACCESS -> element((ArrayAccessTree) tree);
      case ASSIGNMENT -> assignment((AssignmentTree) tree);
      case TYPE_CAST -> cast((TypeCastTree) tree);
      case CONDITIONAL_AND, CONDITIONAL_OR -> shortCircuit((BinaryTree) tree);
      case CONDITIONAL_EXPRESSION -> choice((ConditionalExpressionTree) tree);
      case SWITCH_EXPRESSION -> switches.expression((SwitchExpressionTree) tree);
      default -> throw context.refuse(tree);
    };
  }

  private Expr unary(UnaryTree tree) {
    ExpressionTree operand = tree.getExpression();
    long line = context.line(tree);
    return switch (tree.getKind()) {
      case UNARY_PLUS -> Operators.plus(read(operand), line);
      case UNARY_MINUS -> Operators.negate(read(operand), line);
      case LOGICAL_COMPLEMENT -> Operators.not(read(operand), line);
      case BITWISE_COMPLEMENT ->
          Operators.binary(Operator.XOR, read(operand), new Expr.Constant(Primitive.INT, -1), line);
      case PREFIX_INCREMENT -> Operators.step(assigned(operand), true, false, line);
      case PREFIX_DECREMENT -> Operators.step(assigned(operand), false, false, line);
      case POSTFIX_INCREMENT -> Operators.step(assigned(operand), true, true, line);
      case POSTFIX_DECREMENT -> Operators.step(assigned(operand), false, true, line);
      default -> throw context.refuse(tree);
    };
  }

  private Expr assignment(AssignmentTree tree) {
    Variable variable = assigned(tree.getVariable());
    return new Expr.Assign(variable, read(tree.getExpression(), variable.type()), false);
  }

  private Variable assigned(ExpressionTree tree) {
    Variable variable = tree instanceof IdentifierTree name ? context.local(name.getName()) : null;
    if (variable == null) {
      throw context.refuse(tree, "it assigns to a field or an array's element");
    }
    return variable;
  }

  private Expr cast(TypeCastTree tree) {
    Type type = context.type(tree.getType());
    if (!(type instanceof Primitive primitive)) {
      throw context.refuse(tree, "it casts an object");
    }
    return Typing.cast(read(tree.getExpression()), primitive, context.line(tree));
  }

  private Expr element(ArrayAccessTree tree) {
    Expr array = read(tree.getExpression());
    long line = context.line(tree);
    if (!(array.type() instanceof Type.Array type)) {
      throw Typing.unusable(array, line);
    }
    return new Expr.Part(type.element(), array, read(tree.getIndex(), Primitive.INT), line);
  }

  private Expr shortCircuit(BinaryTree tree) {
    Expr left = read(tree.getLeftOperand(), Primitive.BOOLEAN);
    Expr right;
    try {
      right = read(tree.getRightOperand(), Primitive.BOOLEAN);
    } catch (Untranslatable refusal) {
      // A pattern's variable would be missing from the code that follows.
      if (tree.getRightOperand().toString().contains("instanceof")) {
        throw refusal;
      }
      right = new Expr.Opaque(Primitive.BOOLEAN, refusal.obstacle);
    }
    long line = context.line(tree);
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND
        ? new Expr.Conditional(Primitive.BOOLEAN, left, right, Operators.FALSE, line)
        : new Expr.Conditional(Primitive.BOOLEAN, left, Operators.TRUE, right, line);
  }

  private Expr choice(ConditionalExpressionTree tree) {
    Expr test = read(tree.getCondition(), Primitive.BOOLEAN);
    Expr then = read(tree.getTrueExpression());
    Expr otherwise = read(tree.getFalseExpression());
    long line = context.line(tree);
    Type type = Typing.common(List.of(then.type(), otherwise.type()));
    if (type == null) {
      throw Typing.unusable(then.type() instanceof Type.Foreign ? then : otherwise, line);
    }
    return new Expr.Conditional(
        type, test, Typing.convert(then, type, line), Typing.convert(otherwise, type, line), line);
  }
}
