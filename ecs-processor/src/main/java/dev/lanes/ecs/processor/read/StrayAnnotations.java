package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Formerly;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Meta;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Refuses the annotations that Java allows on any field, where they would mean nothing. */
public final class StrayAnnotations {
  private StrayAnnotations() {}

  /** Returns false after adding problems. */
  public static boolean check(TypeElement type, Problems problems) {
    int mark = problems.mark();
    String remedy =
        Kotlin.declares(type)
            ? "Put it in the constructor of a `@JvmRecord data class`"
            : "Move it there";
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      boolean isOfRecord = Records.is(type) && !field.getModifiers().contains(Modifier.STATIC);
      if (!isOfRecord
          && Stream.of(Field.class, Meta.class, Meta.List.class, Indexed.class)
              .anyMatch(each -> Annotation.on(field, each).isPresent())) {
        problems.add(
            field,
            Fault.NOT_A_RECORD,
            "@Field, @Meta and @Indexed are for the fields in a record's header, and %s is not one. %s, or remove the annotation."
                .formatted(field.getSimpleName(), remedy));
      }
      if (field.getKind() != ElementKind.ENUM_CONSTANT
          && Annotation.on(field, Formerly.class).isPresent()) {
        problems.add(
            field,
            Fault.SAVED_NAME,
            "@Formerly is for an enum constant, and %s is not one. Use @Field(formerly = ...)."
                .formatted(field.getSimpleName()));
      }
    }
    IndexedFields.checkOwner(type, problems);
    return !problems.anySince(mark);
  }
}
