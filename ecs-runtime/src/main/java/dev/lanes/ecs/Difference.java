package dev.lanes.ecs;

import org.jspecify.annotations.Nullable;

/**
 * The first place where two worlds differ, from {@link AnyWorld#diff}.
 *
 * @param entity the entity, or one end of an edge; null for a singleton
 * @param component the component, singleton or relation; null if only one world has the entity
 * @param field the field's path and any indexes, as in {@code velocity[1]}; null if the worlds
 *     differ in what the entity has
 * @param here what the world that was asked has there
 * @param there what the other has
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public record Difference(
    @Nullable Entity entity,
    @Nullable Class<? extends Record> component,
    @Nullable String field,
    String here,
    String there) {
  /** Returns text such as {@code Entity[3v1] Position.x: 1.5 here, 2.0 there}. */
  @Override
  public String toString() {
    String part =
        component == null ? "" : component.getSimpleName() + (field == null ? "" : "." + field);
    return ((entity == null ? "" : entity + " ") + part).strip()
        + ": "
        + here
        + " here, "
        + there
        + " there";
  }
}
