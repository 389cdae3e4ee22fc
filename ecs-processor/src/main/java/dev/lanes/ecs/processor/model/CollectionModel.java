package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The elements of a list, set or map field. They are stored as the rows of a hidden component.
 *
 * @param fields that component's: {@code value}, after {@code key} in a map
 */
public record CollectionModel(Kind kind, List<FieldModel> fields) {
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
}
