package dev.lanes.ecs.processor.body;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.Trees;
import dev.lanes.ecs.processor.read.Kotlin;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.annotation.processing.Filer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Tells whether making a record, and reading it, runs any code of the user's. */
record PlainRecords(Trees trees, Elements elements, Filer filer) {
  /** Returns why a kernel cannot stand in for the record, or null if it can. */
  @Nullable String objection(TypeElement record) {
    if (Kotlin.declares(record)) {
      return "which is in Kotlin, and could have an `init` block unseen";
    }
    ClassTree source = trees.getTree(record);
    try {
      boolean isPlain = source == null ? isPlainClass(record) : isPlainSource(record, source);
      return isPlain ? null : "which has its own canonical constructor or accessor";
    } catch (IOException | IllegalArgumentException notOurs) {
      // A build tool does not compile a library's users again when only its code changes.
      return "which is a library's record, and could gain a constructor unseen";
    }
  }

  private boolean isPlainSource(TypeElement record, ClassTree source) {
    List<String> members =
        record.getRecordComponents().stream().map(m -> m.getSimpleName().toString()).toList();
    boolean hasAccessor =
        source.getMembers().stream()
            .anyMatch(
                member ->
                    member instanceof MethodTree method
                        && method.getParameters().isEmpty()
                        && members.contains(method.getName().toString()));
    List<ExecutableElement> constructors =
        ElementFilter.constructorsIn(record.getEnclosedElements());
    return !hasAccessor
        && constructors.stream().anyMatch(c -> elements.getOrigin(c) == Elements.Origin.MANDATED);
  }

  /** An incremental build leaves the records that have not changed in its output. */
  private boolean isPlainClass(TypeElement record) throws IOException {
    ClassName name = ClassName.get(record);
    String file = String.join("$", name.simpleNames()) + ".class";
    try (InputStream in =
        filer
            .getResource(StandardLocation.CLASS_OUTPUT, name.packageName(), file)
            .openInputStream()) {
      return CompiledRecord.isPlain(in);
    }
  }
}
