package dev.lanes.ecs.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Shows a record the same way in each form that it comes in: Java's, Kotlin's class file, and the
 * plain class that kapt writes as the stub of a {@code @JvmRecord}.
 */
public final class Records {
  private Records() {}

  public static boolean is(TypeElement type) {
    return type.getKind() == ElementKind.RECORD || Kotlin.isRecordStub(type);
  }

  /** Returns the members of a record's header, and none for any other type. */
  static List<? extends Element> header(TypeElement type) {
    if (Kotlin.isRecordStub(type)) {
      return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
          .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
          .toList();
    }
    // Some versions of Eclipse's compiler give null for any other type.
    return type.getKind() == ElementKind.RECORD ? type.getRecordComponents() : List.of();
  }

  /** Kotlin puts the annotation of a member on the field behind it. */
  static Annotation annotation(TypeElement record, Element member, Class<?> type) {
    Annotation stated = Annotation.on(member, type);
    return stated.isPresent() || !Kotlin.declares(record)
        ? stated
        : Annotation.on(field(record, member), type);
  }

  /** javac 17 knows no line for a record component, but does for the field behind it. */
  static Element field(TypeElement record, Element member) {
    for (Element field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      if (field.getSimpleName().contentEquals(member.getSimpleName())) {
        return field;
      }
    }
    return member;
  }
}
