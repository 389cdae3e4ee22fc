package dev.lanes.ecs.processor.body;

import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Expr.Label;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Finds where each {@code break} and {@code continue} goes. */
final class Jumps {
  private enum Kind {
    LABELLED,
    BREAKABLE,
    CONTINUABLE
  }

  private record Target(Kind kind, Tree statement, Label end) {}

  private final Context context;

  /** The innermost is first. */
  private final Deque<Target> open = new ArrayDeque<>();

  Jumps(Context context) {
    this.context = context;
  }

  Expr labelled(LabeledStatementTree statement, Supplier<Expr> reader) {
    return region(Kind.LABELLED, statement, reader);
  }

  Expr breakable(Tree loopOrSwitch, Supplier<Expr> reader) {
    return region(Kind.BREAKABLE, loopOrSwitch, reader);
  }

  /** Reads the body of a loop. */
  Expr continuable(Tree loop, Supplier<Expr> reader) {
    return region(Kind.CONTINUABLE, loop, reader);
  }

  Expr breakOut(Tree jump, @Nullable Name label) {
    return to(label == null ? find(jump, t -> t.kind() == Kind.BREAKABLE) : named(jump, label));
  }

  Expr carryOn(Tree jump, @Nullable Name label) {
    Tree loop =
        label == null
            ? null
            : ((LabeledStatementTree) named(jump, label).statement()).getStatement();
    return to(
        find(
            jump,
            t -> t.kind() == Kind.CONTINUABLE && (loop == null || t.statement().equals(loop))));
  }

  private Target named(Tree jump, Name label) {
    return find(
        jump,
        t ->
            t.statement() instanceof LabeledStatementTree it && it.getLabel().contentEquals(label));
  }

  private Target find(Tree jump, Predicate<Target> fits) {
    return open.stream().filter(fits).findFirst().orElseThrow(() -> context.refuse(jump));
  }

  private static Expr to(Target target) {
    return new Expr.Jump(target.end(), Expr.NOTHING);
  }

  private Expr region(Kind kind, Tree statement, Supplier<Expr> reader) {
    Label end = new Label();
    open.push(new Target(kind, statement, end));
    try {
      return new Expr.Region(Type.Simple.VOID, end, reader.get(), context.line(statement));
    } finally {
      open.pop();
    }
  }
}
