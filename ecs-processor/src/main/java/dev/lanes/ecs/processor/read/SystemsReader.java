package dev.lanes.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Arg;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.annotations.Uses;
import dev.lanes.ecs.processor.model.SystemModel;
import dev.lanes.ecs.processor.model.SystemsModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @ForEach} methods of one type. */
public final class SystemsReader {
  private SystemsReader() {}

  /**
   * Returns the model, or null after adding every problem that it has.
   *
   * @param calls gives the methods that a body is seen to call on each of its parameters
   */
  public static @Nullable SystemsModel read(
      TypeElement type,
      Function<ExecutableElement, Map<String, Set<String>>> calls,
      Compilation compilation,
      Problems problems) {
    int mark = problems.mark();
    List<SystemModel> systems = new ArrayList<>();
    Set<String> signatures = new HashSet<>();
    for (Element member : type.getEnclosedElements()) {
      if (!(member instanceof ExecutableElement method)) {
        continue;
      }
      if (!isSystem(method)) {
        checkNoStrayAnnotation(method, problems);
        continue;
      }
      if (isOnField(type, method, compilation, problems)) {
        continue;
      }
      SystemModel system =
          new SystemReader(type, method, compilation, problems).read(calls.apply(method));
      if (system == null) {
        continue;
      }
      systems.add(system);
      if (!signatures.add(generatedSignature(type, system))) {
        problems.add(
            method,
            Fault.NAME_CLASH,
            "Two @ForEach methods named "
                + system.name()
                + " pass through the same parameter types, so they would generate the same method."
                + " Rename one.");
      }
    }
    return problems.anySince(mark)
        ? null
        : new SystemsModel(ClassName.get(type), TypeFacts.isPublic(type), systems);
  }

  /** Returns the methods of the systems that {@link #read} gave, in the same order. */
  public static List<ExecutableElement> methods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(SystemsReader::isSystem)
        .toList();
  }

  private static boolean isSystem(ExecutableElement method) {
    return method.getKind() == ElementKind.METHOD
        && Annotation.on(method, ForEach.class).isPresent();
  }

  /** Java copies an annotation from a record's field to its accessor, which has no line. */
  private static boolean isOnField(
      TypeElement type, ExecutableElement method, Compilation compilation, Problems problems) {
    for (DeclaredField field : DeclaredField.of(type, Site.of(type), compilation)) {
      if (method.getParameters().isEmpty() && method.getSimpleName().contentEquals(field.name())) {
        problems.add(
            field.site(),
            Fault.PARAMETER,
            "@ForEach is for a method, and " + field.label() + " is a field. Move it to a method.");
        return true;
      }
    }
    return false;
  }

  private static void checkNoStrayAnnotation(ExecutableElement method, Problems problems) {
    if (Annotation.on(method, Uses.class).isPresent()) {
      problems.add(
          method,
          Fault.PARAMETER,
          "@Uses means something only on a @ForEach method. Add @ForEach, or remove @Uses.");
    }
    for (Element parameter : method.getParameters()) {
      if (Stream.of(Maybe.class, Res.class, Arg.class, Self.class)
          .anyMatch(each -> Annotation.on(parameter, each).isPresent())) {
        problems.add(
            parameter,
            Fault.PARAMETER,
            "@Res, @Maybe, @Self and @Arg mean something only in a @ForEach method. Add @ForEach to the method,"
                + " or remove the annotation.");
      }
    }
  }

  private static String generatedSignature(TypeElement owner, SystemModel system) {
    StringBuilder signature = new StringBuilder(system.name());
    if (!system.isStatic()) {
      signature.append(',').append(ClassName.get(owner));
    }
    for (SystemModel.Parameter parameter : system.passed()) {
      signature.append(',').append(parameter.type().toString().replaceAll("<.*>", ""));
    }
    return signature.toString();
  }
}
