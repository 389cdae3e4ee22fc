package dev.lanes.ecs.processor.read;

import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Indexed;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.model.Accessor;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads and checks {@code @Indexed}. */
final class IndexedFields {
  private IndexedFields() {}

  static List<? extends Element> of(TypeElement type) {
    return Records.header(type).stream()
        .filter(field -> Records.annotation(type, field, Indexed.class).isPresent())
        .toList();
  }

  /** Refuses the annotation in a record that is not an entity's component. */
  static void checkOwner(TypeElement type, Problems problems) {
    if (!of(type).isEmpty()
        && (!Annotation.on(type, Component.class).isPresent()
            || Traits.has(type, Trait.SINGLETON))) {
      problems.add(
          type,
          Fault.KIND,
          "@Indexed finds entities by a field of their component, and %s is no such component. Move %s to one, or remove @Indexed."
              .formatted(type.getSimpleName(), of(type).get(0).getSimpleName()));
    }
  }

  static List<Node> read(TypeElement type, List<Node> roots, Problems problems) {
    Set<String> names =
        of(type).stream()
            .map(field -> field.getSimpleName().toString())
            .collect(Collectors.toSet());
    List<Node> indexed =
        roots.stream().filter(root -> names.contains(root.field().name())).toList();
    for (Node field : indexed) {
      String label = type.getSimpleName() + "." + field.field().name();
      if (!field.isColumn() || field.hasOwnShape() || !isKey(field.dtype())) {
        problems.add(
            type,
            Fault.DTYPE,
            label
                + " cannot be @Indexed, which is for one whole number, string, enum or entity. Index a field of such a type.");
      }
      for (String method : ComponentModel.indexMethods(field)) {
        if (roots.stream()
            .flatMap(Node::withDescendants)
            .flatMap(node -> Accessor.of(node).stream())
            .anyMatch(accessor -> accessor.getter().equals(method))) {
          problems.add(
              type,
              Fault.NAME_CLASH,
              "The index of "
                  + label
                  + " needs the method "
                  + method
                  + ", which a field has too. Rename one.");
        }
      }
    }
    return indexed;
  }

  private static boolean isKey(DType dtype) {
    return switch (dtype) {
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, STRING, ENUM, ENTITY -> true;
      case BOOL, FLOAT32, FLOAT64, OBJECT, AUTO -> false;
    };
  }
}
