package dev.lanes.ecs.processor.body;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.lanes.ecs.processor.read.Kotlin;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Tells the source that kapt makes up for a Kotlin class from the source that a user wrote. */
final class Stubs {
  private final Trees trees;
  private final boolean isKapt;
  private final Map<VariableElement, Boolean> doubted = new HashMap<>();

  Stubs(Trees trees, boolean isKapt) {
    this.trees = trees;
    this.isKapt = isKapt;
  }

  boolean isStub(TypeElement type) {
    TreePath path = isKapt ? trees.getPath(type) : null;
    return path != null
        && (Kotlin.declares(type) || hasLineMap(path.getCompilationUnit().getSourceFile().toUri()));
  }

  /**
   * Returns whether javac's value for a constant may be false. A stub gives zero to a {@code val}
   * that Kotlin computes, and it then looks like a {@code const val}.
   */
  boolean isDoubtful(VariableElement constant) {
    if (!isKapt) {
      return false;
    }
    Boolean known = doubted.get(constant);
    if (known == null) {
      known = isStub(Names.ownerOf(constant)) || isSetFromDoubtful(constant);
      doubted.put(constant, known);
    }
    return known;
  }

  /** kapt writes this beside each stub, even when {@code stripMetadata} removes the annotation. */
  private static boolean hasLineMap(URI source) {
    return "file".equals(source.getScheme())
        && Files.exists(Path.of(Path.of(source).toString().replaceAll("java$", "kapt_metadata")));
  }

  /** javac resolved the names in the initialiser to find its value, so they cost nothing more. */
  private boolean isSetFromDoubtful(VariableElement constant) {
    TreePath path = trees.getPath(constant);
    return path != null
        && path.getLeaf() instanceof VariableTree declared
        && Boolean.TRUE.equals(
            new DoubtfulNames().scan(new TreePath(path, declared.getInitializer()), null));
  }

  private final class DoubtfulNames extends TreePathScanner<Boolean, @Nullable Void> {
    @Override
    public Boolean visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
      return namesDoubtful();
    }

    @Override
    public Boolean visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
      return namesDoubtful();
    }

    @Override
    public Boolean reduce(@Nullable Boolean one, @Nullable Boolean other) {
      return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
    }

    private boolean namesDoubtful() {
      return trees.getElement(getCurrentPath()) instanceof VariableElement named
          && isDoubtful(named);
    }
  }
}
