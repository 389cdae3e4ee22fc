package dev.lanes.ecs;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.annotations.Layout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a field of a component, or of a record nested in one. Only Lanes implements it. */
@SuppressWarnings("exports") // JSpecify: see module-info
public interface FieldInfo {
  /** Returns the name in its record. */
  String name();

  /** Returns the names from the component down, joined by dots: {@code min.x}. */
  String path();

  /** Returns the names given in {@code @Field(formerly)}. */
  List<String> formerly();

  /** Returns how an element is stored, or null for a nested record, which has {@link #fields()}. */
  @Nullable DType dtype();

  /** Returns the length of each array dimension; empty for a scalar. */
  List<Integer> shape();

  /** Returns the layout, which is {@code ROWS} if this or an enclosing field says so. */
  Layout layout();

  /** Returns whether saves hold it, which they don't if this or an enclosing field says so. */
  boolean serializable();

  /** Returns the {@code @Meta} entries, in declaration order. */
  Map<String, String> metadata();

  /** Returns the names of the constants of an {@code ENUM} field; empty for any other. */
  List<String> enumConstants();

  /** Returns the fields of a nested record; empty for any other field. */
  List<FieldInfo> fields();
}
