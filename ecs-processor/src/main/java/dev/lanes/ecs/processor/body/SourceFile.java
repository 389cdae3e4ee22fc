package dev.lanes.ecs.processor.body;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The file that a system is in. No other is read, since a build may not compile it again. */
record SourceFile(Trees trees, CompilationUnitTree unit) {
  /** Returns an element's declaration, if it is in this file. */
  @SuppressWarnings("ReferenceEquality") // a tree is its own identity
  @Nullable Tree declaration(Element element) {
    TreePath path = trees.getPath(element);
    return path != null && path.getCompilationUnit() == unit ? path.getLeaf() : null;
  }

  /** Returns whether the first use of a class of this file may run code. */
  boolean hasInitialiser(TypeElement type) {
    return trees.getTree(type).getMembers().stream()
            .anyMatch(member -> member instanceof BlockTree block && block.isStatic())
        || ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .filter(field -> Names.isStatic(field) && field.getConstantValue() == null)
            .anyMatch(
                field ->
                    declaration(field) instanceof VariableTree declared
                        && declared.getInitializer() != null);
  }

  long line(Tree tree) {
    long position = trees.getSourcePositions().getStartPosition(unit, tree);
    return position < 0 ? 0 : unit.getLineMap().getLineNumber(position);
  }

  Untranslatable refuse(Tree tree, String reason) {
    return new Untranslatable(new Obstacle(line(tree), reason));
  }
}
