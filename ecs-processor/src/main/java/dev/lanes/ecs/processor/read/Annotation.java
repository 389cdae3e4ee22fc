package dev.lanes.ecs.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The values that an annotation states. It reads mirrors, since {@code getAnnotation} throws on
 * class literals and on values that the compiler has not resolved. Such a value reads as absent,
 * and {@link #isResolved} tells.
 *
 * @param mirror null if the element lacks the annotation
 */
public record Annotation(Element element, @Nullable AnnotationMirror mirror) {
  /** A class literal, and where it is written. */
  record ClassLiteral(TypeMirror type, Site site) {}

  public static Annotation on(Element element, Class<?> type) {
    return on(element, type.getCanonicalName());
  }

  static Annotation on(Element element, String type) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement declared
          && declared.getQualifiedName().contentEquals(type)) {
        return new Annotation(element, mirror);
      }
    }
    return new Annotation(element, null);
  }

  public boolean isPresent() {
    return mirror != null;
  }

  boolean states(String name) {
    return value(name) != null;
  }

  boolean isResolved() {
    return mirror == null
        || mirror.getElementValues().values().stream().allMatch(Annotation::isResolved);
  }

  String string(String name) {
    return first(name, String.class, "");
  }

  int integer(String name, int absent) {
    return first(name, Integer.class, absent);
  }

  boolean bool(String name, boolean absent) {
    return first(name, Boolean.class, absent);
  }

  List<String> strings(String name) {
    return all(name, String.class);
  }

  List<Integer> integers(String name) {
    return all(name, Integer.class);
  }

  /** Returns the nested annotations, resolved or not. */
  List<Annotation> annotations(String name) {
    return items(name).stream()
        .map(AnnotationValue::getValue)
        .filter(AnnotationMirror.class::isInstance)
        .map(nested -> new Annotation(element, (AnnotationMirror) nested))
        .toList();
  }

  <E extends Enum<E>> E constant(String name, E absent) {
    List<VariableElement> stated = all(name, VariableElement.class);
    return stated.isEmpty()
        ? absent
        : Enum.valueOf(absent.getDeclaringClass(), stated.get(0).getSimpleName().toString());
  }

  List<ClassLiteral> classes(String name) {
    List<ClassLiteral> literals = new ArrayList<>();
    for (AnnotationValue item : items(name)) {
      if (isResolved(item) && item.getValue() instanceof TypeMirror type) {
        literals.add(new ClassLiteral(type, new Site(element, mirror, item)));
      }
    }
    return literals;
  }

  Site site(String name) {
    AnnotationValue value = value(name);
    return value == null ? Site.of(element) : new Site(element, mirror, value);
  }

  private static boolean isResolved(AnnotationValue value) {
    Object content = value.getValue();
    if (content instanceof List<?> items) {
      return items.stream().allMatch(item -> isResolved((AnnotationValue) item));
    }
    if (content instanceof AnnotationMirror nested) {
      return nested.getElementValues().values().stream().allMatch(Annotation::isResolved);
    }
    if (content instanceof TypeMirror type) {
      return TypeFacts.isResolved(type);
    }
    // javac stands in a string for a value that it lacks; a real string prints with quotes.
    return content != null && !("<error>".equals(content) && !value.toString().startsWith("\""));
  }

  private <T> T first(String name, Class<T> type, T absent) {
    List<T> values = all(name, type);
    return values.isEmpty() ? absent : values.get(0);
  }

  private <T> List<T> all(String name, Class<T> type) {
    return items(name).stream()
        .filter(Annotation::isResolved)
        .map(AnnotationValue::getValue)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  private List<AnnotationValue> items(String name) {
    AnnotationValue value = value(name);
    if (value == null) {
      return List.of();
    }
    return value.getValue() instanceof List<?> items
        ? items.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  private @Nullable AnnotationValue value(String name) {
    if (mirror != null) {
      for (Map.Entry<? extends ExecutableElement, ? extends AnnotationValue> entry :
          mirror.getElementValues().entrySet()) {
        if (entry.getKey().getSimpleName().contentEquals(name)) {
          return entry.getValue();
        }
      }
    }
    return null;
  }
}
