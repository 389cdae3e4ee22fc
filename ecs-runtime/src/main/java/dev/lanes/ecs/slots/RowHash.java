package dev.lanes.ecs.slots;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.lanes.Column;

/**
 * Hashes the meaning of a component's row as it is in this JVM, where its enums may have changed
 * since the processor's {@code RowLayout} did the same.
 */
public final class RowHash {
  private RowHash() {}

  public static long of(ComponentType<?> component) {
    StringBuilder meaning = new StringBuilder(counted(component.name()));
    meaning.append(component.traits().contains(Trait.SINGLETON));
    for (Column column : Column.of(component.fields())) {
      meaning.append(counted(column.field().path())).append(column.dtype().name());
      meaning.append(column.shape()).append(column.field().enumConstants());
    }
    return meaning
        .chars()
        .asLongStream()
        .reduce(0xCBF29CE484222325L, (hash, unit) -> (hash ^ unit) * 0x100000001B3L);
  }

  private static String counted(String name) {
    return " " + name.length() + ":" + name + " ";
  }
}
