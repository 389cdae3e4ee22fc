package dev.lanes.ecs.save;

import dev.lanes.ecs.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Part of a save that {@code Saves.apply} found no place for.
 *
 * @param entity the handle in the save
 * @param component the component that the entity lacks, or the relation of an edge from it that is
 *     missing, or null if the world lacks the entity
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public record Skipped(Entity entity, @Nullable Class<? extends Record> component) {}
