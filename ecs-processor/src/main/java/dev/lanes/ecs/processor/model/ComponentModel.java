package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A component.
 *
 * @param isPublic whether other packages can see the record, and so its generated types
 * @param roots the record's own fields
 */
public record ComponentModel(
    ClassName type, boolean isPublic, String savedName, List<String> formerly, List<Node> roots) {

  public GeneratedNames names() {
    return new GeneratedNames(type);
  }

  /** Returns every field, nested ones too, depth first. */
  public List<Node> nodes() {
    return roots.stream().flatMap(Node::withDescendants).toList();
  }

  /** Returns the fields that have lanes of their own, in column order. */
  public List<Node> columns() {
    return nodes().stream().filter(Node::isColumn).toList();
  }

  public List<Accessor> accessors() {
    return nodes().stream().flatMap(node -> Accessor.of(node).stream()).toList();
  }
}
