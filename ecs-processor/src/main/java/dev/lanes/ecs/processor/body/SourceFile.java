package dev.lanes.ecs.processor.body;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The file that a system is in. No other is read, since a build may not compile it again. */
final class SourceFile {
  private final Trees trees;
  private final CompilationUnitTree unit;
  private final Stubs stubs;

  /** javac searches the whole file for each path, so it is asked only once for each class. */
  private final Set<TypeElement> sought = new HashSet<>();

  private final Map<Element, Tree> declarations = new HashMap<>();

  SourceFile(Trees trees, CompilationUnitTree unit, Stubs stubs) {
    this.stubs = stubs;
    this.trees = trees;
    this.unit = unit;
  }

  CompilationUnitTree unit() {
    return unit;
  }

  Stubs stubs() {
    return stubs;
  }

  /** Returns the declaration of a class, a method or a field, if it is in this file. */
  @SuppressWarnings("ReferenceEquality") // a tree is its own identity
  @Nullable Tree declaration(Element element) {
    TypeElement type = element instanceof TypeElement itself ? itself : Names.ownerOf(element);
    TreePath path = sought.add(type) ? trees.getPath(type) : null;
    if (path != null
        && path.getCompilationUnit() == unit
        && path.getLeaf() instanceof ClassTree declared) {
      declarations.put(type, declared);
      for (Tree member : declared.getMembers()) {
        if (member instanceof MethodTree || member instanceof VariableTree) {
          declarations.put(trees.getElement(new TreePath(path, member)), member);
        }
      }
    }
    return declarations.get(element);
  }

  /** Returns whether the first use of a class of this file may run code. */
  boolean hasInitialiser(TypeElement type) {
    return ((ClassTree) Objects.requireNonNull(declaration(type)))
            .getMembers().stream()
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
