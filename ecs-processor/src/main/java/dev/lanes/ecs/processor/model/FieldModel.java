package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A field as its own record declares it, wherever that record is used.
 *
 * @param elementType the declared type without the dimensions of the shape
 * @param dtype null for a nested record
 * @param enumConstants the names of an enum's constants
 * @param formerConstants the constant that each earlier name stands for
 * @param stamp that of a nested record, if it has one
 * @param fields the fields of a nested record
 * @param defaults for each column at or below this field, the values that repeat to fill it
 */
public record FieldModel(
    String name,
    TypeName type,
    TypeName elementType,
    @Nullable DType dtype,
    List<Integer> shape,
    Layout layout,
    boolean serializable,
    List<String> formerly,
    Map<String, String> metadata,
    @Nullable CodecModel codec,
    List<String> enumConstants,
    Map<String, String> formerConstants,
    @Nullable Stamp stamp,
    List<FieldModel> fields,
    @Nullable CollectionModel collection,
    List<List<@Nullable String>> defaults) {

  /** Returns an {@code int} that starts at 0. */
  static FieldModel counter(String name) {
    return new FieldModel(
        name,
        TypeName.INT,
        TypeName.INT,
        DType.INT32,
        List.of(),
        Layout.ROWS,
        true,
        List.of(),
        Map.of(),
        null,
        List.of(),
        Map.of(),
        null,
        List.of(),
        null,
        List.of(List.of()));
  }

  /** Returns an array of a field that has no shape, all of whose values start at zero. */
  FieldModel repeated(String arrayName, int length) {
    return new FieldModel(
        arrayName,
        ArrayTypeName.of(type),
        elementType,
        dtype,
        List.of(length),
        Layout.ROWS,
        serializable,
        formerly,
        metadata,
        codec,
        enumConstants,
        formerConstants,
        stamp,
        fields,
        collection,
        Collections.nCopies(defaults.size(), List.of()));
  }

  /** Returns whether it is a list with a maximum length. */
  public boolean isBounded() {
    return collection != null && collection.maxLength() > 0;
  }

  public FieldModel withDefaults(List<List<@Nullable String>> values) {
    return new FieldModel(
        name,
        type,
        elementType,
        dtype,
        shape,
        layout,
        serializable,
        formerly,
        metadata,
        codec,
        enumConstants,
        formerConstants,
        stamp,
        fields,
        collection,
        values);
  }

  /** Returns how many fields this is, counting itself and all that it nests. */
  public int nodeCount() {
    return 1 + fields.stream().mapToInt(FieldModel::nodeCount).sum();
  }

  /** Returns the most fields on a path from this one down, counting itself. */
  public int depth() {
    return 1 + fields.stream().mapToInt(FieldModel::depth).max().orElse(0);
  }

  /** Returns the most dimensions that a column has from this field down. */
  public int rank() {
    return shape.size() + fields.stream().mapToInt(FieldModel::rank).max().orElse(0);
  }

  /** Returns, for each column at or below it, how many values one element of this field holds. */
  public List<Long> elementWidths() {
    if (dtype != null) {
      return List.of(1L);
    }
    return fields.stream()
        .flatMap(field -> field.elementWidths().stream().map(width -> width * field.elementCount()))
        .toList();
  }

  /** Returns the product of the shape. */
  public long elementCount() {
    return shape.stream().mapToLong(Integer::longValue).reduce(1, (a, b) -> a * b);
  }
}
