/**
 * What a game calls.
 *
 * <ul>
 *   <li>Make and change entities: {@link dev.lanes.ecs.World}, {@link dev.lanes.ecs.Entity}.
 *   <li>Find them: {@link dev.lanes.ecs.Query}; in draw order: {@link dev.lanes.ecs.SortedQuery}.
 *   <li>Loop over raw arrays: {@link dev.lanes.ecs.Archetype}.
 *   <li>Compute on whole fields: {@link dev.lanes.ecs.bulk}.
 *   <li>Save and load: {@link dev.lanes.ecs.save.Saves}.
 *   <li>Describe the data: {@link dev.lanes.ecs.WorldSchema}, {@link dev.lanes.ecs.ComponentType},
 *       {@link dev.lanes.ecs.FieldInfo}.
 * </ul>
 */
@NullMarked
package dev.lanes.ecs;

import org.jspecify.annotations.NullMarked;
