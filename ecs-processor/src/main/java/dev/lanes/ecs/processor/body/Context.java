package dev.lanes.ecs.processor.body;

import com.sun.source.tree.Tree;
import dev.lanes.ecs.processor.body.Expr.Variable;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the readers of one method share. */
final class Context {
  final Routines routines;
  final TypeReader types;
  final Names names;
  private Map<String, Variable> locals = new HashMap<>();

  Context(Routines routines, Names names) {
    this.routines = routines;
    this.names = names;
    types = routines.types();
  }

  Variable declare(CharSequence name, Type type) {
    Variable variable = new Variable(type);
    locals.put(name.toString(), variable);
    return variable;
  }

  @Nullable Variable local(CharSequence name) {
    return locals.get(name.toString());
  }

  /** Reads code whose variables end with it. */
  <T> T scoped(Supplier<T> reader) {
    Map<String, Variable> outer = locals;
    locals = new HashMap<>(outer);
    try {
      return reader.get();
    } finally {
      locals = outer;
    }
  }

  Type type(Tree written) {
    return types.of(written, names);
  }

  long line(Tree tree) {
    return names.file().line(tree);
  }

  Untranslatable refuse(Tree tree, String reason) {
    return names.file().refuse(tree, reason);
  }

  Untranslatable refuse(Tree tree) {
    return refuse(
        tree,
        switch (tree.getKind()) {
          case THROW -> "it throws";
          case STRING_LITERAL -> "it uses a string";
          case INSTANCE_OF -> "it uses `instanceof`";
          case TRY -> "it uses `try`";
          case ASSERT -> "it uses `assert`";
          case SYNCHRONIZED -> "it uses `synchronized`";
          case CLASS, RECORD, ENUM, INTERFACE -> "it declares a local type";
          default ->
              "its "
                  + tree.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                  + " is not translated";
        });
  }
}
