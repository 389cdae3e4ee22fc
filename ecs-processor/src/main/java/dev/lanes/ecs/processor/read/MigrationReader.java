package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.processor.model.RuntimeTypes;
import dev.lanes.ecs.processor.model.SchemaModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @Migration} methods of a type. */
final class MigrationReader {
  private final TypeElement type;
  private final Compilation compilation;
  private final Problems problems;

  MigrationReader(TypeElement type, Compilation compilation, Problems problems) {
    this.type = type;
    this.compilation = compilation;
    this.problems = problems;
  }

  /** Refuses every step of a type that is no schema. */
  void refuseAll() {
    for (ExecutableElement method : methods()) {
      refuse(method, "is not in a @Schema type, so it would never run. Move it into one.");
    }
  }

  /** Returns the steps, oldest first. */
  List<SchemaModel.Step> read(int version) {
    Map<Integer, String> methods = new TreeMap<>();
    for (ExecutableElement method : methods()) {
      Annotation annotation = Annotation.on(method, Migration.class);
      checkSignature(method);
      if (!Unresolved.check(annotation, Site.of(method), problems)) {
        continue;
      }
      int from = annotation.integer("from", 0);
      String other = methods.putIfAbsent(from, method.getSimpleName().toString());
      if (from < 1) {
        refuse(method, "needs the version that it starts from. Set `from` to 1 or more.");
      } else if (from >= version) {
        refuse(
            method,
            "is from version "
                + from
                + ", but the schema is at version "
                + version
                + ", so it would never run. Set @Schema(version = "
                + (from + 1L)
                + ").");
      } else if (other != null) {
        refuse(
            method, "is from version " + from + ", as " + other + " is. Call one from the other.");
      }
    }
    List<SchemaModel.Step> steps = new ArrayList<>();
    methods.forEach((from, method) -> steps.add(new SchemaModel.Step(from, method)));
    return steps;
  }

  private List<ExecutableElement> methods() {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> Annotation.on(method, Migration.class).isPresent())
        .toList();
  }

  private void checkSignature(ExecutableElement method) {
    List<? extends VariableElement> parameters = method.getParameters();
    if (!method.getModifiers().contains(Modifier.STATIC)
        || !method.getTypeParameters().isEmpty()
        || method.getReturnType().getKind() != TypeKind.VOID
        || parameters.size() != 1
        || !TypeFacts.is(parameters.get(0).asType(), RuntimeTypes.SAVED_WORLD)) {
      refuse(
          method,
          "must be declared `static void " + method.getSimpleName() + "(SavedWorld save)`.");
    }
    if (!TypeFacts.isVisible(method, TypeFacts.packageOf(type))) {
      refuse(method, "cannot be called by generated code. Remove `private` from it and its type.");
    }
    for (TypeMirror thrown : method.getThrownTypes()) {
      if (!TypeFacts.isResolved(thrown)
          || Stream.of(IOException.class, RuntimeException.class, Error.class)
              .noneMatch(allowed -> compilation.isSubtype(thrown, allowed))) {
        refuse(method, "throws " + thrown + ". Catch it, or throw an IOException instead.");
      }
    }
  }

  private void refuse(ExecutableElement method, String text) {
    problems.add(method, Fault.MIGRATION, "Migration " + method.getSimpleName() + " " + text);
  }
}
