package dev.lanes.ecs.lanes;

import dev.lanes.ecs.FieldInfo;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link FieldInfo}.
 *
 * @param id the field's number for its generated serializer
 * @param formerConstants the name that each earlier name of a constant stands for
 * @param entry what a list, a set or a map holds
 * @param defaults as given to {@code FieldSpec.defaults}; empty for all zero
 */
public record FieldNode(
    int id,
    String name,
    String path,
    List<String> formerly,
    @Nullable DType dtype,
    List<Integer> shape,
    Layout layout,
    boolean serializable,
    Map<String, String> metadata,
    List<String> enumConstants,
    Map<String, String> formerConstants,
    List<FieldInfo> fields,
    CodecUse codec,
    ListRole role,
    @Nullable Entry entry,
    String defaults)
    implements FieldInfo {

  /**
   * An element of a collection.
   *
   * @param fields its value, after its key in a map
   * @param isSorted true in a set or a map
   */
  public record Entry(List<FieldInfo> fields, boolean isSorted) {}

  /** What a field's codec is given. */
  public enum CodecUse {
    NONE,
    WHOLE,
    ELEMENT
  }

  /** What a field has to do with a list, a set or a map. */
  public enum ListRole {
    NONE,
    /** Its cells are {@link Elements}. */
    GROWING,
    /** It is a list with a maximum length, and nests the next two. */
    BOUNDED,
    SIZE,
    ITEM
  }

  public boolean isCollection() {
    return role == ListRole.GROWING;
  }

  @Override
  public String toString() {
    return name + ": " + (dtype == null ? fields : dtype) + (shape.isEmpty() ? "" : shape);
  }
}
