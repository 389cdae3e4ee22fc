/**
 * What a game calls. What it declares is in {@link dev.lanes.ecs.annotations}.
 *
 * <table class="striped">
 *   <caption>The API by task</caption>
 *   <tr><th>To<th>Use
 *   <tr><td>Make and change entities<td>{@link dev.lanes.ecs.AnyWorld}, {@link dev.lanes.ecs.World},
 *       {@link dev.lanes.ecs.Entity}
 *   <tr><td>Find them, or list them in draw order<td>{@link dev.lanes.ecs.Query}, {@link
 *       dev.lanes.ecs.SortedQuery}
 *   <tr><td>Relate them<td>{@link dev.lanes.ecs.World#relate(Entity, Record, Entity)}, {@link
 *       dev.lanes.ecs.Links}
 *   <tr><td>Hear of changes<td>{@link dev.lanes.ecs.Observers}
 *   <tr><td>Run systems at a fixed rate, or side by side<td>{@link dev.lanes.ecs.schedule.Schedule},
 *       {@link dev.lanes.ecs.Commands}
 *   <tr><td>Control SIMD, and see where it runs<td>{@link dev.lanes.ecs.Kernels}, {@link
 *       dev.lanes.ecs.LoopPath}
 *   <tr><td>Loop over raw arrays<td>{@link dev.lanes.ecs.Archetype}
 *   <tr><td>Compute on whole fields<td>{@link dev.lanes.ecs.bulk}
 *   <tr><td>Save and load<td>{@link dev.lanes.ecs.save.Saves}, {@link dev.lanes.ecs.save.Codec}
 *   <tr><td>Spawn saved entities many times<td>{@link dev.lanes.ecs.save.Prefab}
 *   <tr><td>Keep old saves loading<td>{@link dev.lanes.ecs.save.SavedWorld}, {@link
 *       dev.lanes.ecs.save.LoadOption}
 *   <tr><td>Roll back, and find a desync<td>{@link dev.lanes.ecs.Snapshot}, {@link
 *       dev.lanes.ecs.SnapshotRing}, {@link dev.lanes.ecs.Difference}
 *   <tr><td>Keep the state as one block of bytes<td>{@link dev.lanes.ecs.fixed.FixedWorld}
 *   <tr><td>Describe the data<td>{@link dev.lanes.ecs.WorldSchema}, {@link
 *       dev.lanes.ecs.ComponentType}, {@link dev.lanes.ecs.FieldInfo}
 * </table>
 */
@NullMarked
package dev.lanes.ecs;

import org.jspecify.annotations.NullMarked;
