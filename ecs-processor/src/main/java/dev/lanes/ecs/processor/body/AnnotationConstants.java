package dev.lanes.ecs.processor.body;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.lanes.ecs.annotations.Field;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the constants that the annotations of a record's fields name. */
final class AnnotationConstants extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Trees trees;
  private final Set<VariableElement> found = new LinkedHashSet<>();

  private AnnotationConstants(Trees trees) {
    this.trees = trees;
  }

  /** The annotations must be resolved, or javac would attribute the whole class to answer. */
  static List<VariableElement> of(TypeElement record, Trees trees) {
    AnnotationConstants scanner = new AnnotationConstants(trees);
    for (VariableElement field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      for (AnnotationMirror annotation : field.getAnnotationMirrors()) {
        TreePath path = isOurs(annotation) ? trees.getPath(field, annotation) : null;
        if (path != null && path.getLeaf() instanceof AnnotationTree) {
          scanner.scan(path, null);
        }
      }
    }
    return List.copyOf(scanner.found);
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
    return scan(tree.getArguments(), null);
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    return scan(tree.getExpression(), null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    return note();
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    return tree.getIdentifier().contentEquals("class") ? null : note();
  }

  private @Nullable Void note() {
    if (trees.getElement(getCurrentPath()) instanceof VariableElement constant
        && constant.getConstantValue() != null) {
      found.add(constant);
    }
    return null;
  }

  private static boolean isOurs(AnnotationMirror annotation) {
    return annotation.getAnnotationType().toString().startsWith(Field.class.getPackageName() + ".");
  }
}
