/**
 * How a world is stored. Not exported.
 *
 * <p>A {@link dev.lanes.ecs.storage.Table} is an archetype: one {@link
 * dev.lanes.ecs.storage.LaneSet} per component, with dense rows. The {@link
 * dev.lanes.ecs.storage.EntityIndex} maps a handle to its table and row, and to the table that it
 * will be in once the queue has run. {@link dev.lanes.ecs.storage.Changes} checks each structural
 * call against that pending table, stages its values, and queues "move this entity to that table";
 * so spawn, add, remove and despawn are one command, which cannot fail.
 *
 * <p>Component ids are ranks of saved names, so nothing depends on the order of a schema. Table ids
 * do depend on history, and so never decide an order.
 */
@NullMarked
package dev.lanes.ecs.storage;

import org.jspecify.annotations.NullMarked;
