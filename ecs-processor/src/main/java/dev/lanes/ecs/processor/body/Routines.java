package dev.lanes.ecs.processor.body;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Expr.Routine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The methods that one system reaches, each read once. */
final class Routines {
  /** Far more than any kernel can hold, and far less than overflows the stack. */
  private static final int MAX_DEPTH = 200;

  private final Names system;
  private final TypeReader types;
  private final Map<ExecutableElement, Routine> read = new HashMap<>();
  private final Set<ExecutableElement> reading = new HashSet<>();
  private int depth;

  Routines(Names system, TypeReader types) {
    this.system = system;
    this.types = types;
  }

  TypeReader types() {
    return types;
  }

  /** Returns the class of the system. */
  TypeElement owner() {
    return system.inside();
  }

  /** Returns why a call of a method cannot be replaced by its body, or null if it can. */
  @Nullable String objection(ExecutableElement method) {
    TypeElement declaring = Names.ownerOf(method);
    if (system.file().declaration(method) == null) {
      return system.file().declaration(declaring) == null
          ? "which is not in the system's file"
          : "which the compiler writes";
    }
    if (reading.contains(method)) {
      return "which is recursive";
    }
    if (method.isVarArgs() || !method.getTypeParameters().isEmpty()) {
      return "which is generic or has varargs";
    }
    if (declaring.equals(owner())) {
      return null;
    }
    if (!Names.isStatic(method)) {
      return "which is not static";
    }
    boolean mayInherit =
        declaring.getSuperclass().getKind() != TypeKind.NONE
            && !declaring.getSuperclass().toString().matches("java\\.lang\\.(Object|Record)");
    // Starting a class starts those of its interfaces that have a default method.
    mayInherit |= declaring.getKind().isClass() && !declaring.getInterfaces().isEmpty();
    return mayInherit || system.file().hasInitialiser(declaring)
        ? "whose class may run an initialiser"
        : null;
  }

  Routine of(ExecutableElement method) {
    Routine routine = read.get(method);
    if (routine == null) {
      MethodTree tree = (MethodTree) Objects.requireNonNull(system.file().declaration(method));
      Names names = system.of(method, tree);
      boolean isPlain =
          tree.getBody() != null && !method.getModifiers().contains(Modifier.SYNCHRONIZED);
      reading.add(method);
      try {
        routine = new StatementReader(new Context(this, names)).method(method, tree, isPlain);
      } finally {
        reading.remove(method);
      }
      read.put(method, routine);
    }
    return routine;
  }

  /** Reads a part of a body, one level further in. */
  Expr nested(Tree tree, Supplier<Expr> reader) {
    if (depth == MAX_DEPTH) {
      throw system.file().refuse(tree, "it is nested too deeply");
    }
    depth++;
    try {
      return reader.get();
    } finally {
      depth--;
    }
  }
}
