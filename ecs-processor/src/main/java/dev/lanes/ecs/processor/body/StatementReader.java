package dev.lanes.ecs.processor.body;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.lanes.ecs.processor.body.Expr.Label;
import dev.lanes.ecs.processor.body.Expr.Variable;
import dev.lanes.ecs.processor.body.Type.Primitive;
import dev.lanes.ecs.processor.body.Type.Simple;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads the statements of one method. One that cannot be read becomes {@link Expr.Opaque}. */
final class StatementReader {
  private final Context context;
  private final Jumps jumps;
  private final SwitchReader switches;
  private final ExpressionReader expressions;
  private final Label methodEnd = new Label();
  private Type returned = Simple.VOID;

  StatementReader(Context context) {
    this.context = context;
    jumps = new Jumps(context);
    switches = new SwitchReader(context, jumps, this);
    expressions = new ExpressionReader(context, switches);
  }

  ExpressionReader expressions() {
    return expressions;
  }

  Expr.Routine method(ExecutableElement method, MethodTree tree, boolean isPlain) {
    returned = context.types.of(method.getReturnType());
    List<Variable> parameters =
        method.getParameters().stream()
            .map(each -> context.declare(each.getSimpleName(), context.types.of(each.asType())))
            .toList();
    long line = context.line(tree.getBody() == null ? tree : tree.getBody());
    Expr body =
        isPlain
            ? read(tree.getBody())
            : new Expr.Opaque(
                Simple.VOID,
                new Obstacle(line, tree.getName() + " is synchronized or has no body"));
    return new Expr.Routine(parameters, new Expr.Region(returned, methodEnd, body, line));
  }

  Expr read(StatementTree tree) {
    return orOpaque(() -> context.routines.nested(tree, () -> statement(tree)));
  }

  static Expr orOpaque(Supplier<Expr> reader) {
    try {
      return reader.get();
    } catch (Untranslatable refusal) {
      return new Expr.Opaque(Simple.VOID, refusal.obstacle);
    }
  }

  /** Reads statements up to the first that is opaque, past which a kernel takes no row. */
  Expr sequence(List<? extends StatementTree> trees) {
    List<Expr> steps = new ArrayList<>();
    boolean isReached = true;
    for (StatementTree tree : trees) {
      if (isReached) {
        steps.add(read(tree));
        isReached = !(steps.get(steps.size() - 1) instanceof Expr.Opaque);
      }
      if (!isReached && tree instanceof VariableTree unread) {
        // A later case of a switch can still name it.
        context.declare(unread.getName(), new Type.Foreign("a variable that was not translated"));
      }
    }
    return new Expr.Sequence(steps);
  }

  private Expr statement(StatementTree tree) {
    return switch (tree.getKind()) {
      case EMPTY_STATEMENT -> Expr.NOTHING;
      case BLOCK -> context.scoped(() -> sequence(((BlockTree) tree).getStatements()));
      case EXPRESSION_STATEMENT ->
          expressions.read(((ExpressionStatementTree) tree).getExpression());
      case VARIABLE -> declaration((VariableTree) tree);
      case IF -> choice((IfTree) tree);
      case SWITCH -> switches.statement((SwitchTree) tree);
      case RETURN -> exit((ReturnTree) tree);
      case YIELD -> switches.result(((YieldTree) tree).getValue());
      case BREAK -> jumps.breakOut(tree, ((BreakTree) tree).getLabel());
      case CONTINUE -> jumps.carryOn(tree, ((ContinueTree) tree).getLabel());
      case LABELED_STATEMENT -> labelled((LabeledStatementTree) tree);
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP ->
          context.scoped(() -> jumps.breakable(tree, () -> loop(tree)));
      default -> throw context.refuse(tree);
    };
  }

  private Expr declaration(VariableTree tree) {
    ExpressionTree value = tree.getInitializer();
    if (isInferred(tree)) {
      if (value == null) {
        throw context.refuse(tree);
      }
      Expr inferred = expressions.read(value);
      if (Typing.mayBeNarrower(inferred)) {
        throw context.refuse(tree, "the type of " + tree.getName() + " is unclear; write it out");
      }
      return new Expr.Assign(context.declare(tree.getName(), inferred.type()), inferred, false);
    }
    Type type = context.type(tree.getType());
    Variable variable = context.declare(tree.getName(), type);
    if (value == null) {
      return Expr.NOTHING;
    }
    return new Expr.Assign(
        variable,
        value instanceof NewArrayTree array
            ? expressions.array(array, type)
            : expressions.read(value, type),
        false);
  }

  private static boolean isInferred(VariableTree tree) {
    return tree.getType() == null || tree.getType().toString().equals("var");
  }

  private Expr choice(IfTree tree) {
    return new Expr.Conditional(
        Simple.VOID,
        test(tree.getCondition()),
        read(tree.getThenStatement()),
        tree.getElseStatement() == null ? Expr.NOTHING : read(tree.getElseStatement()),
        context.line(tree));
  }

  private Expr exit(ReturnTree tree) {
    ExpressionTree value = tree.getExpression();
    return new Expr.Jump(
        methodEnd, value == null ? Expr.NOTHING : expressions.read(value, returned));
  }

  private Expr labelled(LabeledStatementTree tree) {
    return jumps.labelled(tree, () -> read(tree.getStatement()));
  }

  private Expr loop(StatementTree tree) {
    long line = context.line(tree);
    if (tree instanceof WhileLoopTree loop) {
      return new Expr.Loop(test(loop.getCondition()), pass(loop, loop.getStatement()), true, line);
    }
    if (tree instanceof DoWhileLoopTree loop) {
      return new Expr.Loop(test(loop.getCondition()), pass(loop, loop.getStatement()), false, line);
    }
    if (tree instanceof EnhancedForLoopTree loop) {
      return overArray(loop, line);
    }
    ForLoopTree loop = (ForLoopTree) tree;
    Expr start = sequence(loop.getInitializer());
    Expr test = test(loop.getCondition());
    Expr body = both(pass(loop, loop.getStatement()), sequence(loop.getUpdate()));
    return both(start, new Expr.Loop(test, body, true, line));
  }

  private Expr overArray(EnhancedForLoopTree loop, long line) {
    Expr values = expressions.read(loop.getExpression());
    if (!(values.type() instanceof Type.Array type)) {
      throw Typing.unusable(values, line);
    }
    VariableTree declared = loop.getVariable();
    Variable array = new Variable(type);
    Variable index = new Variable(Primitive.INT);
    Variable element =
        context.declare(
            declared.getName(),
            isInferred(declared) ? type.element() : context.type(declared.getType()));
    Expr next = new Expr.Part(type.element(), array, Operators.step(index, true, true, line), line);
    Expr take = new Expr.Assign(element, Typing.convert(next, element.type(), line), false);
    Expr hasMore = Operators.binary(Operator.LESS, index, new Expr.Count(array, line), line);
    return new Expr.Sequence(
        List.of(
            new Expr.Assign(array, values, false),
            new Expr.Assign(index, new Expr.Constant(Primitive.INT, 0), false),
            new Expr.Loop(hasMore, both(take, pass(loop, loop.getStatement())), true, line)));
  }

  private Expr pass(Tree loop, StatementTree body) {
    return jumps.continuable(loop, () -> read(body));
  }

  private Expr test(@Nullable ExpressionTree tree) {
    return tree == null ? Operators.TRUE : expressions.read(tree, Primitive.BOOLEAN);
  }

  private static Expr both(Expr first, Expr second) {
    return new Expr.Sequence(List.of(first, second));
  }
}
