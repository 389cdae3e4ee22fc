package dev.lanes.ecs.save;

/**
 * Data that a load left out because the schema doesn't know it.
 *
 * @param component the component's name; empty if a microecs file doesn't say whose field it was
 * @param field the field's path, such as {@code min.z}; empty for a whole component
 * @param count how many times the file had it
 */
public record Dropped(String component, String field, long count) {
  /** Returns text such as {@code Dropped Stats.luck, 3 times}. */
  @Override
  public String toString() {
    String name =
        component.isEmpty() || field.isEmpty() ? component + field : component + "." + field;
    return "Dropped " + name + (count == 1 ? ", once" : ", " + count + " times");
  }
}
