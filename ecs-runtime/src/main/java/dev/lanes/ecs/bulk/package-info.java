/**
 * Whole-field operations: one field of every entity in a query, treated as an array with a row for
 * each entity.
 *
 * <pre>{@code
 * FloatField position = FloatField.stack(PositionPool.x(query), PositionPool.y(query));
 * position.addScaled(MotionPool.velocity(query), dt).clamp(-50, 50);
 * }</pre>
 *
 * <p>{@link dev.lanes.ecs.bulk.WholeField} states the rules, {@link
 * dev.lanes.ecs.bulk.NumericField} has the arithmetic, {@link dev.lanes.ecs.bulk.Mask} selects, and
 * a {@link dev.lanes.ecs.bulk.Workspace} recycles temporaries.
 */
@NullMarked
package dev.lanes.ecs.bulk;

import org.jspecify.annotations.NullMarked;
