package dev.lanes.ecs.processor.body;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the methods that a body plainly calls on each of its parameters. */
final class ParameterCalls extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Map<String, Set<String>> calls = new HashMap<>();
  private final Set<String> reassigned = new HashSet<>();

  private ParameterCalls() {}

  static Map<String, Set<String>> in(MethodTree method) {
    ParameterCalls scanner = new ParameterCalls();
    scanner.scan(method.getBody(), null);
    scanner.calls.keySet().removeAll(scanner.reassigned);
    return scanner.calls;
  }

  /** Its names could hide the parameters. */
  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    if (tree.getVariable() instanceof IdentifierTree variable) {
      reassigned.add(variable.getName().toString());
    }
    return super.visitAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    if (tree.getMethodSelect() instanceof MemberSelectTree call) {
      note(call.getExpression(), call.getIdentifier());
    }
    return super.visitMethodInvocation(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    note(tree.getQualifierExpression(), tree.getName());
    return super.visitMemberReference(tree, null);
  }

  private void note(ExpressionTree receiver, CharSequence method) {
    if (receiver instanceof IdentifierTree name) {
      calls
          .computeIfAbsent(name.getName().toString(), key -> new HashSet<>())
          .add(method.toString());
    } else if (receiver instanceof MethodInvocationTree inner
        && inner.getMethodSelect() instanceof MemberSelectTree call
        && call.getIdentifier().contentEquals("ref")) {
      note(call.getExpression(), method);
    }
  }
}
