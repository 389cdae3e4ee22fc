package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Meta;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * A record component as the user wrote it.
 *
 * @param label {@code Record.field}, for messages
 * @param site the field itself, or the nearest source that uses it if its record is from a jar
 */
record DeclaredField(
    String name,
    String label,
    TypeMirror type,
    Annotation annotation,
    List<Annotation> metadata,
    Site site) {

  static List<DeclaredField> of(TypeElement record, Site outsideSite, Compilation compilation) {
    List<DeclaredField> fields = new ArrayList<>();
    // Some versions of Eclipse's compiler give null for any other type.
    if (record.getKind() != ElementKind.RECORD) {
      return fields;
    }
    for (RecordComponentElement component : record.getRecordComponents()) {
      String name = component.getSimpleName().toString();
      Element backing = backingField(record, component);
      List<Annotation> metadata =
          new ArrayList<>(Annotation.on(component, Meta.List.class).annotations("value"));
      Annotation single = Annotation.on(component, Meta.class);
      if (single.isPresent()) {
        metadata.add(single);
      }
      fields.add(
          new DeclaredField(
              name,
              record.getSimpleName() + "." + name,
              backing.asType(),
              Annotation.on(component, Field.class),
              metadata,
              compilation.isSource(record) ? Site.of(backing) : outsideSite));
    }
    return fields;
  }

  /** javac 17 knows no line for a record component, but does for the field behind it. */
  private static Element backingField(TypeElement record, RecordComponentElement component) {
    for (Element field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      if (field.getSimpleName().contentEquals(component.getSimpleName())) {
        return field;
      }
    }
    return component;
  }
}
