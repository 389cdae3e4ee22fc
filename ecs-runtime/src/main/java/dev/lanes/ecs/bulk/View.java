package dev.lanes.ecs.bulk;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.tables.TableQuery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole field without its Java type: a query, a shape, and where each element is kept. */
final class View {
  /** So few elements are sooner scanned than hashed. */
  private static final int MOST_SCANNED = 8;

  final TableQuery query;
  final String name;
  final List<Integer> shape;

  /** In row-major order. */
  final List<Element> elements;

  final @Nullable Workspace workspace;
  private @Nullable Map<Element, Integer> positions;

  View(
      TableQuery query,
      String name,
      List<Integer> shape,
      List<Element> elements,
      @Nullable Workspace workspace) {
    this.query = query;
    this.name = name;
    this.shape = List.copyOf(shape);
    this.elements = List.copyOf(elements);
    this.workspace = workspace;
  }

  static View stack(WholeField<?> head, WholeField<?>[] tail) {
    View first = head.view;
    List<Element> elements = new ArrayList<>(first.elements);
    StringBuilder name = new StringBuilder("stack(").append(first.name);
    Workspace workspace = first.workspace;
    for (WholeField<?> field : tail) {
      View part = field.view;
      first.checkSameQuery(part);
      if (!part.shape.equals(first.shape)) {
        throw first.wrongShape(part, first.shape, "Match the shapes with at, slice or reshape.");
      }
      elements.addAll(part.elements);
      name.append(", ").append(part.name);
      workspace = workspace == null ? part.workspace : workspace;
    }
    List<Integer> shape = new ArrayList<>(first.shape);
    shape.add(0, tail.length + 1);
    return new View(first.query, name + ")", shape, elements, workspace);
  }

  int width() {
    return elements.size();
  }

  /** Returns the dtype that kernels see. */
  DType working() {
    return Moves.working(elements.get(0).dtype());
  }

  View using(@Nullable Workspace other) {
    return new View(query, name, shape, elements, other);
  }

  View at(int index) {
    if (shape.isEmpty()) {
      throw new EcsException(
          name + " is a scalar, so it has no element " + index + ". Use it whole.");
    }
    int length = shape.get(0);
    if (index < 0 || index >= length) {
      throw new EcsException(
          this + " has no element " + index + ". Use 0 to " + (length - 1) + ".");
    }
    int size = width() / length;
    List<Element> part = elements.subList(index * size, (index + 1) * size);
    return new View(
        query, name + "[" + index + "]", shape.subList(1, shape.size()), part, workspace);
  }

  /** Returns a temporary over the same rows, whose values the caller must write. */
  View result(String operation, DType dtype, List<Integer> resultShape) {
    int width = Shapes.width(resultShape);
    Temporary temporary =
        workspace == null
            ? new Temporary(query, dtype, width)
            : workspace.lend(query, dtype, width);
    Element[] made = new Element[width];
    Arrays.setAll(made, e -> new Element.Computed(temporary, e));
    // A result of a result keeps only the last step, or a name could grow without end.
    String origin = elements.get(0) instanceof Element.Computed ? "..." : name;
    return new View(query, operation + "(" + origin + ")", resultShape, List.of(made), workspace);
  }

  View rearranged(String newName, List<Integer> newShape, List<Element> newElements) {
    return new View(query, newName, newShape, newElements, workspace);
  }

  /** Returns an operand of this query, broadcast to this shape. */
  View matching(View operand) {
    return Shapes.fitted(operand, this);
  }

  /** Returns a scalar operand, repeated to this shape. */
  View spread(View scalar) {
    checkSameQuery(scalar);
    if (!scalar.shape.isEmpty()) {
      throw wrongShape(
          scalar, List.of(), "Reduce it to one value a row with at, norm, anyPerRow or allPerRow.");
    }
    return Shapes.broadcast(scalar, shape);
  }

  void checkSameQuery(View operand) {
    if (!query.equals(operand.query)) {
      boolean sameWorld = query.core().equals(operand.query.core());
      throw cannotCombine(
          operand,
          "expected a field of "
              + query
              + ", but it is of "
              + operand.query
              + (sameWorld ? "" : " in another world")
              + ". Take both fields from one query.");
    }
  }

  void checkReadable() {
    for (int e = 0; e < width(); e++) {
      Element element = elements.get(e);
      if (element instanceof Element.Computed computed) {
        computed.temporary().checkUsable(name);
      }
    }
  }

  void checkWritable() {
    for (int e = 1; e < width(); e++) {
      if (position(elements.get(e)) != e) {
        throw new EcsException(
            "Cannot write to "
                + name
                + ", which holds one element twice. Write to a copy() of it.");
      }
    }
  }

  /** Returns whether writing this view could change an element of the operand before it is read. */
  boolean clobbers(View operand, boolean elementwise) {
    for (int e = 0; e < operand.width(); e++) {
      int position = position(operand.elements.get(e));
      if (position >= 0 && !(elementwise && position == e)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether kernels can run on its arrays as they are. */
  boolean isDense() {
    DType working = working();
    for (int e = 0; e < width(); e++) {
      Element element = elements.get(e);
      if (element.stride() != 1 || element.dtype() != working) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return name + " of shape " + shape;
  }

  /** Returns where an element first is, or -1. */
  private int position(Element element) {
    return width() <= MOST_SCANNED
        ? elements.indexOf(element)
        : positions().getOrDefault(element, -1);
  }

  private Map<Element, Integer> positions() {
    Map<Element, Integer> known = positions;
    if (known == null) {
      known = new HashMap<>();
      for (int e = 0; e < width(); e++) {
        known.putIfAbsent(elements.get(e), e);
      }
      positions = known;
    }
    return known;
  }

  private EcsException wrongShape(View operand, List<Integer> expected, String remedy) {
    return cannotCombine(
        operand, "expected shape " + expected + ", but it has " + operand.shape + ". " + remedy);
  }

  EcsException cannotCombine(View operand, String why) {
    return new EcsException("Cannot combine " + name + " with " + operand.name + ": " + why);
  }
}
