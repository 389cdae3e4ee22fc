package dev.lanes.ecs.processor.body;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreeScanner;
import org.jspecify.annotations.Nullable;

/** Counts a switch expression's results, since one that was never read would change its type. */
final class Yields extends TreeScanner<@Nullable Void, @Nullable Void> {
  private int count;

  private Yields() {}

  static boolean areAllIn(SwitchExpressionTree tree, int read) {
    Yields yields = new Yields();
    for (CaseTree each : tree.getCases()) {
      if (each.getBody() instanceof ExpressionTree) {
        yields.count++;
      } else {
        yields.scan(each, null);
      }
    }
    return yields.count == read;
  }

  @Override
  public @Nullable Void visitYield(YieldTree tree, @Nullable Void unused) {
    count++;
    return null;
  }

  @Override
  public @Nullable Void visitSwitchExpression(SwitchExpressionTree inner, @Nullable Void unused) {
    return null;
  }
}
