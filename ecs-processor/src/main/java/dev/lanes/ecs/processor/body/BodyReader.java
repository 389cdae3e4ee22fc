package dev.lanes.ecs.processor.body;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.lanes.ecs.processor.model.ComponentModel;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads the bodies of systems. */
public final class BodyReader {
  private final ProcessingEnvironment environment;
  private final Trees trees;

  private BodyReader(ProcessingEnvironment environment, Trees trees) {
    this.environment = environment;
    this.trees = trees;
  }

  /** Returns null under a compiler other than javac. */
  public static @Nullable BodyReader of(ProcessingEnvironment environment) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      return null;
    }
    Trees trees = SourceTrees.of(environment);
    return trees == null ? null : new BodyReader(environment, trees);
  }

  /**
   * Returns null for a method that is not being compiled from source.
   *
   * @param components those of its refs and views
   */
  public @Nullable Body read(ExecutableElement method, List<ComponentModel> components) {
    TreePath path = trees.getPath(method);
    if (path == null) {
      return null;
    }
    Names names =
        new Names(
            environment.getElementUtils(),
            new SourceFile(trees, path.getCompilationUnit()),
            Names.ownerOf(method),
            path.getLeaf());
    PlainRecords records = new PlainRecords(trees, names.elements(), environment.getFiler());
    TypeReader types = new TypeReader(names, records, components);
    Expr.Routine routine = new Routines(names, types).of(method);
    return new Body(routine, types.foreignEnums());
  }
}
