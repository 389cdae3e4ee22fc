package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.annotations.Trait;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A component, a singleton or a relation.
 *
 * @param isPublic whether other packages can see the record, and so its generated types
 * @param roots the record's own fields
 */
public record ComponentModel(
    ClassName type,
    boolean isPublic,
    String savedName,
    List<String> formerly,
    Set<Trait> traits,
    List<Node> roots,
    List<Node> indexed,
    int eventLimit,
    boolean isElement) {

  /** Returns the names of the accessor's methods that find, find bits and visit by a field. */
  public static List<String> indexMethods(Node field) {
    String by = "By" + Identifiers.capitalize(field.accessor());
    return List.of("find" + by, "findBits" + by, "forEach" + by);
  }

  public boolean isIndexed(Node column) {
    return indexed.stream().anyMatch(field -> field.path().equals(column.path()));
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /**
   * Returns its record's class. An element has none, since javac 17 crashes on a generated record
   * that an earlier build has left on the class path.
   */
  public ClassName recordType() {
    return isElement ? ClassName.get(Record.class) : type;
  }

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
    return roots.stream().flatMap(Node::shownAccessors).toList();
  }

  /** Returns those that a pool has, which include the hidden. */
  public List<Accessor> poolAccessors() {
    return nodes().stream().flatMap(node -> Accessor.of(node).stream()).toList();
  }

  public List<Node> collections() {
    return nodes().stream().filter(Node::isCollection).toList();
  }

  /** Returns the hidden components for the elements of its collections, at any depth. */
  public List<ComponentModel> elements() {
    return collections().stream()
        .map(field -> CollectionModel.element(this, field))
        .flatMap(element -> Stream.concat(Stream.of(element), element.elements().stream()))
        .toList();
  }

  /** Returns whether it can live in a fixed world. */
  public boolean isFixable() {
    return RowLayout.of(this) != null;
  }
}
