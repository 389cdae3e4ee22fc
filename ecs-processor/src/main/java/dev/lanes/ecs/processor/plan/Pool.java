package dev.lanes.ecs.processor.plan;

import com.palantir.javapoet.ClassName;
import dev.lanes.ecs.processor.model.SystemModel.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A component's rows, as a row loop holds them.
 *
 * @param parameter the ref, view or record that it serves; null if it takes the returned record
 */
public record Pool(ClassName component, @Nullable Parameter parameter, Origin origin) {
  /** How the row loop comes by it. */
  public enum Origin {
    /** Among many small archetypes, asking each would take as long as its rows do. */
    CALLER,
    ARCHETYPE,
    ARCHETYPE_OR_NULL,
    SINGLETON,

    /** The world has one, whose rows are not the archetype's. */
    SPARSE,
    FIXED_WORLD,
    /** The log of an event, which is in lanes in either kind of world. */
    EVENTS
  }
}
