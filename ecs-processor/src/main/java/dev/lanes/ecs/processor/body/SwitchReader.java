package dev.lanes.ecs.processor.body;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Expr.Label;
import dev.lanes.ecs.processor.body.Type.Primitive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads both kinds of {@code switch}, as statements and as expressions. */
final class SwitchReader {
  /** A switch expression that is being read, and the values that it has yielded so far. */
  private record Yielding(Label end, List<Expr> values) {}

  private final Context context;
  private final Jumps jumps;
  private final StatementReader statements;
  private final Deque<Yielding> open = new ArrayDeque<>();

  SwitchReader(Context context, Jumps jumps, StatementReader statements) {
    this.context = context;
    this.jumps = jumps;
    this.statements = statements;
  }

  Expr statement(SwitchTree tree) {
    return jumps.breakable(tree, () -> cases(tree, tree.getExpression(), tree.getCases()));
  }

  /**
   * javac converts each result straight to the type that the context wants. Going through their
   * common type gives the same only if that rounds none of them.
   */
  Expr expression(SwitchExpressionTree tree) {
    Yielding yielding = new Yielding(new Label(), new ArrayList<>());
    open.push(yielding);
    Expr body;
    try {
      body = cases(tree, tree.getExpression(), tree.getCases());
    } finally {
      open.pop();
    }
    List<Type> types = yielding.values().stream().map(Expr::type).toList();
    Type type = Typing.common(types);
    if (type == null
        || yielding.values().stream().anyMatch(Typing::roundsAnArm)
        || !Yields.areAllIn(tree, yielding.values().size())
        || !yielding.values().stream().allMatch(value -> Typing.widensExactly(value, type))) {
      throw context.refuse(tree, "the results of its switch are not all translated to one type");
    }
    long line = context.line(tree);
    Expr region = new Expr.Region(type, yielding.end(), body, line);
    boolean mayBeNarrower =
        type == Primitive.INT
            && yielding.values().stream()
                .anyMatch(value -> Typing.isNarrow(value.type()) || Typing.mayBeNarrower(value));
    return mayBeNarrower ? new Expr.Convert(Primitive.INT, region, line) : region;
  }

  /** Reads what a switch expression yields. The value keeps its own type. */
  Expr result(ExpressionTree tree) {
    Yielding yielding = open.peek();
    if (yielding == null) {
      throw context.refuse(tree);
    }
    Expr value = statements.expressions().read(tree);
    yielding.values().add(value);
    return new Expr.Jump(yielding.end(), value);
  }

  private Expr cases(Tree tree, ExpressionTree selectorTree, List<? extends CaseTree> trees) {
    long line = context.line(tree);
    Expr value = statements.expressions().read(selectorTree);
    boolean isInt = value.type() == Primitive.INT || Typing.isNarrow(value.type());
    if (!isInt && !(value.type() instanceof Type.Enumeration)) {
      throw Typing.unusable(value, line);
    }
    Expr selector = isInt ? Typing.convert(value, Primitive.INT, line) : value;
    return context.scoped(
        () ->
            new Expr.Switch(
                selector,
                trees.stream().map(each -> oneCase(tree, each, selector.type())).toList(),
                tree instanceof SwitchExpressionTree,
                line));
  }

  private Expr.Case oneCase(Tree parent, CaseTree tree, Type type) {
    List<Expr> labels = tree.getExpressions().stream().map(label -> label(label, type)).toList();
    // A pattern has no expressions either, and Java 17 has no method to ask for one.
    if (labels.isEmpty() && !tree.toString().strip().startsWith("default")) {
      throw context.refuse(tree, "its switch has a pattern");
    }
    return new Expr.Case(labels, labels.isEmpty(), body(parent, tree));
  }

  private Expr label(ExpressionTree tree, Type type) {
    if (tree instanceof IdentifierTree name && type instanceof Type.Enumeration constants) {
      int ordinal = constants.constants().indexOf(name.getName().toString());
      if (ordinal >= 0) {
        return new Expr.EnumConstant(constants, ordinal);
      }
    }
    if (tree.getKind() == Tree.Kind.NULL_LITERAL) {
      throw context.refuse(tree, "its switch has a case for null");
    }
    return statements.expressions().read(tree, type);
  }

  private Expr body(Tree parent, CaseTree tree) {
    if (tree.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
      return statements.sequence(tree.getStatements());
    }
    if (tree.getBody() instanceof ExpressionTree value) {
      return result(value);
    }
    Expr body = statements.read((StatementTree) tree.getBody());
    return parent instanceof SwitchTree
        ? new Expr.Sequence(List.of(body, jumps.breakOut(tree, null)))
        : body;
  }
}
