package dev.lanes.ecs.processor.plan;

import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * How a row loop supplies one parameter.
 *
 * @param pool that of a ref, view or record that is not absent
 */
public record Binding(Parameter parameter, Presence presence, @Nullable Pool pool) {
  /** When the argument is other than null. */
  public enum Presence {
    ALWAYS,
    NEVER,
    /** If the archetype has the pool. */
    WITH_POOL,

    /** If the entity has a row of the sparse component. */
    WITH_SPARSE_ROW,
    /** A fixed world has every pool, but a slot may lack its row. */
    WITH_ROW
  }
}
