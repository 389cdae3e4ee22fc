package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Meta;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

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
    for (Element component : Records.header(record)) {
      String name = component.getSimpleName().toString();
      Element backing = Records.field(record, component);
      List<Annotation> metadata =
          new ArrayList<>(
              Records.annotation(record, component, Meta.List.class).annotations("value"));
      Annotation single = Records.annotation(record, component, Meta.class);
      if (single.isPresent()) {
        metadata.add(single);
      }
      fields.add(
          new DeclaredField(
              name,
              record.getSimpleName() + "." + name,
              backing.asType(),
              Records.annotation(record, component, Field.class),
              metadata,
              compilation.isSource(record) ? Site.of(backing) : outsideSite));
    }
    return fields;
  }
}
