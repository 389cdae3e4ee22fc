package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The elements of a list, set or map field. They are stored as the rows of a hidden component.
 *
 * @param fields that component's: {@code value}, after {@code key} in a map
 * @param maxLength 0, or that of a <i>bounded</i> list. Its field then nests two hidden ones, its
 *     size and an array of its elements, and the hidden component serves only its saves.
 */
public record CollectionModel(Kind kind, List<FieldModel> fields, int maxLength) {
  public enum Kind {
    LIST,
    SET,
    MAP
  }

  /** Returns the component for the elements of one of a component's fields. */
  public static ComponentModel element(ComponentModel owner, Node field) {
    String name =
        String.join("_", owner.type().simpleNames()) + "_" + field.accessor() + "_Element";
    return new ComponentModel(
        ClassName.get(owner.type().packageName(), name),
        false,
        owner.savedName() + "." + field.path(),
        List.of(),
        Set.of(),
        of(field).roots(),
        List.of(),
        0,
        true);
  }

  public static CollectionModel of(Node field) {
    return Objects.requireNonNull(field.field().collection());
  }

  public List<Node> roots() {
    return fields.stream().map(Node::root).toList();
  }

  /** Returns the hidden fields that hold a bounded list. */
  public List<FieldModel> inPlace() {
    return List.of(FieldModel.counter("size"), fields.get(0).repeated("items", maxLength));
  }
}
