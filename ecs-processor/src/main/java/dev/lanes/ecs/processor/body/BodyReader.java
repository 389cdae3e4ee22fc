package dev.lanes.ecs.processor.body;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.read.Kotlin;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads the bodies of one class's systems. */
public final class BodyReader {
  private final Elements elements;
  private final Trees trees;
  private final SourceFile file;
  private final Members members;
  private final PlainRecords records;

  private BodyReader(ProcessingEnvironment environment, Trees trees, TreePath type) {
    elements = environment.getElementUtils();
    this.trees = trees;
    file =
        new SourceFile(
            trees, type.getCompilationUnit(), new Stubs(trees, Kotlin.isKapt(environment)));
    members = new Members(elements);
    records = new PlainRecords(trees, elements, environment.getFiler());
  }

  /** Returns null under a compiler other than javac, or for a class that has no source. */
  public static @Nullable BodyReader of(ProcessingEnvironment environment, TypeElement type) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      return null;
    }
    Trees trees = SourceTrees.of(environment);
    if (trees == null) {
      return null;
    }
    TreePath path = trees.getPath(type);
    return path == null ? null : new BodyReader(environment, trees, path);
  }

  /** Returns null for a method that has no source. */
  public @Nullable Body read(ExecutableElement method, SystemModel system) {
    Tree tree = file.declaration(method);
    if (tree == null) {
      return null;
    }
    TypeElement owner = Names.ownerOf(method);
    if (file.stubs().isStub(owner)) {
      return Body.ofKotlin();
    }
    if (!Names.isStatic(method) && owner.getModifiers().contains(Modifier.ABSTRACT)) {
      return refuse(method, "it runs only on subclasses, which could override it; make it static");
    }
    Names names = new Names(elements, members, file, owner, tree);
    TypeReader types = new TypeReader(names, records, system);
    Expr.Routine routine = new Routines(names, types).of(method);
    return new Body(routine, types.foreignEnums(), null);
  }

  /** Returns the methods that a body calls on each parameter, or on a {@code ref} from it. */
  public Map<String, Set<String>> calls(ExecutableElement method) {
    return file.declaration(method) instanceof MethodTree tree ? ParameterCalls.in(tree) : Map.of();
  }

  /** Returns the constants that a record's field annotations name. Those must be resolved. */
  public List<VariableElement> annotationConstants(TypeElement record) {
    return AnnotationConstants.of(record, trees);
  }

  /** Stands for a body that is not worth reading. */
  public Body refuse(ExecutableElement method, String objection) {
    long line =
        file.declaration(method) instanceof MethodTree tree
            ? file.line(tree.getBody() == null ? tree : tree.getBody())
            : 0;
    return Body.unread(line, objection);
  }
}
