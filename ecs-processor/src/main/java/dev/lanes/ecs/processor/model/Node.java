package dev.lanes.ecs.processor.model;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A field at its place in one component, with what it inherits from the fields that enclose it.
 *
 * @param path the names from the component down: {@code min.x}
 * @param accessor the same as one identifier: {@code minX}
 * @param outerShape the dimensions of the enclosing fields
 * @param defaults the values that repeat to fill a column; empty for zero or null
 * @param isHidden whether it holds part of a bounded list, and so has no methods for users
 */
public record Node(
    FieldModel field,
    String path,
    String accessor,
    List<Integer> outerShape,
    Layout layout,
    boolean serializable,
    List<@Nullable String> defaults,
    boolean isHidden,
    List<Node> children) {

  /** The pool's field for its {@code Lanes}. Plain {@code lanes} would hide a user's package. */
  public static final String LANE_SET = "laneSet";

  /** The field of a tracked component's pool that has a bit for each row. */
  public static final String WRITTEN_ROWS = "writtenRows";

  /** The fields for a fixed world's bytes, and for where the component's rows start in them. */
  public static final String SLOT_MEMORY = "slotMemory";

  public static final String SLOT_START = "slotStart";

  /** Places one of a component's own fields. */
  public static Node root(FieldModel field) {
    return place(field, null, field.defaults().iterator());
  }

  private static Node place(
      FieldModel field, @Nullable Node parent, Iterator<List<@Nullable String>> defaults) {
    List<Node> children = new ArrayList<>();
    Node node =
        new Node(
            field,
            parent == null ? field.name() : parent.path + "." + field.name(),
            parent == null ? field.name() : parent.accessorOf(field.name()),
            parent == null ? List.of() : parent.fullShape(),
            parent != null && parent.layout == Layout.ROWS ? Layout.ROWS : field.layout(),
            field.serializable() && (parent == null || parent.serializable),
            field.dtype() == null ? List.<@Nullable String>of() : defaults.next(),
            parent != null && (parent.isHidden || parent.isBounded()),
            children);
    for (FieldModel child : field.fields()) {
      children.add(place(child, node, defaults));
    }
    return node;
  }

  /**
   * The underscore keeps a bounded list's own methods apart from those for its elements' fields.
   */
  private String accessorOf(String child) {
    return accessor + (isBounded() ? "_" + child : Identifiers.capitalize(child));
  }

  public boolean isBounded() {
    return field.isBounded();
  }

  /** Returns the accessors that users have for it and for all that it nests. */
  public Stream<Accessor> shownAccessors() {
    return withDescendants()
        .filter(node -> !node.isHidden)
        .flatMap(node -> Accessor.of(node).stream());
  }

  public boolean isColumn() {
    return field.dtype() != null;
  }

  /** Returns whether it is one {@code Entity}, which a method may also take as bits. */
  public boolean isEntity() {
    return field.type().equals(RuntimeTypes.ENTITY) && field.dtype() == DType.ENTITY;
  }

  public boolean isCollection() {
    return field.collection() != null;
  }

  /** Returns the name of the pool's constant that works on a collection's cells. */
  public String elementTypeField() {
    return accessor + "Elements";
  }

  /** Returns the dtype of a column. */
  public DType dtype() {
    return Objects.requireNonNull(field.dtype());
  }

  public boolean hasOwnShape() {
    return !field.shape().isEmpty();
  }

  /** Returns the dimensions of the enclosing fields, then its own. */
  public List<Integer> fullShape() {
    return Stream.concat(outerShape.stream(), field.shape().stream()).toList();
  }

  /** Returns the product of {@link #fullShape()}. */
  public int width() {
    return fullShape().stream().reduce(1, (a, b) -> a * b);
  }

  public boolean hasLanePerElement() {
    return layout == Layout.LANES && !fullShape().isEmpty();
  }

  /** Returns the pool's field for the storage of a column. */
  public String laneField() {
    return accessor + (hasLanePerElement() ? "Lanes" : "Lane");
  }

  /** Returns the pool's field for the constants of an enum column. */
  public String constantsField() {
    return accessor + "Constants";
  }

  public String setter() {
    return "set" + Identifiers.capitalize(accessor);
  }

  public Stream<Node> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Node::withDescendants));
  }
}
