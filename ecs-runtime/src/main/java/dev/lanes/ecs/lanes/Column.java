package dev.lanes.ecs.lanes;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A field that has arrays of its own, once nested records are flattened.
 *
 * @param shape the dimensions of the enclosing fields, then its own
 * @param width the number of elements in one row
 */
public record Column(FieldNode field, DType dtype, List<Integer> shape, int width) {
  /** Returns the columns of a component's fields, depth first. */
  public static List<Column> of(List<FieldInfo> fields) {
    List<Column> columns = new ArrayList<>();
    collect(fields, List.of(), columns);
    return List.copyOf(columns);
  }

  /** Returns the positions of those that hold entities. */
  public static int[] entityPositions(List<Column> columns) {
    return IntStream.range(0, columns.size())
        .filter(position -> columns.get(position).dtype() == DType.ENTITY)
        .toArray();
  }

  private static void collect(List<FieldInfo> fields, List<Integer> outer, List<Column> columns) {
    for (FieldInfo field : fields) {
      List<Integer> shape = new ArrayList<>(outer);
      shape.addAll(field.shape());
      DType dtype = field.dtype();
      if (dtype == null) {
        collect(field.fields(), shape, columns);
      } else {
        int width = shape.stream().reduce(1, Math::multiplyExact);
        columns.add(new Column((FieldNode) field, dtype, List.copyOf(shape), width));
      }
    }
  }

  /** Returns whether each element has its own lane, rather than all sharing one array. */
  public boolean hasLanePerElement() {
    return !shape.isEmpty() && field.layout() == Layout.LANES;
  }

  /** Returns how far apart two rows are in one of its arrays. */
  public int stride() {
    return hasLanePerElement() ? 1 : width;
  }

  /** Returns how many arrays it has. */
  public int laneCount() {
    return width / stride();
  }

  public LaneKind kind() {
    return LaneKind.of(dtype);
  }

  /**
   * Returns a new lane. That of a collection has its own type, by which a copy knows to be deep.
   */
  Object newLane(int length) {
    return field.isCollection() ? new Elements[length] : kind().newLane(length);
  }
}
