/**
 * How a {@code World} is stored. Not exported.
 *
 * <p>A {@link dev.lanes.ecs.tables.Table} is an archetype: one set of lanes for each component,
 * with dense rows. The {@link dev.lanes.ecs.tables.TableIndex} maps a handle to its table and row,
 * and to the table that it will be in once the queue has run. {@link
 * dev.lanes.ecs.tables.TableChanges} checks each structural call against that pending table, stages
 * its values, and queues "move this entity to that table"; so spawn, add, remove and despawn are
 * one command, which cannot fail.
 *
 * <p>Table ids depend on history, and so never decide an order.
 */
@NullMarked
package dev.lanes.ecs.tables;

import org.jspecify.annotations.NullMarked;
