package starter.components;

import dev.lanes.ecs.annotations.Component;

/**
 * How far the last tick moved an entity, for drawing between ticks. Unlike a previous position, it
 * needs no mending when an entity is spawned, or dragged in the editor.
 */
@Component
public record Stride(float x, float y, float angle) {}
