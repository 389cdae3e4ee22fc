package dev.lanes.ecs;

import dev.lanes.ecs.annotations.Trait;
import java.util.List;
import java.util.Set;

/**
 * Describes a component, a singleton or a relation. Only generated code implements it.
 *
 * @param <T> the component's record
 */
public interface ComponentType<T extends Record> {
  /** Returns the name in saves. */
  String name();

  /** Returns the names given in {@code @Component(formerly)}. */
  List<String> formerly();

  /** Returns what its annotation says of it; empty for a plain component. */
  default Set<Trait> traits() {
    return Set.of();
  }

  /** Returns the record's class. */
  Class<T> recordClass();

  /** Returns the fields in declaration order; empty for a tag. */
  List<FieldInfo> fields();

  /** Returns a new record in which every field has its default. */
  T defaultValue();
}
