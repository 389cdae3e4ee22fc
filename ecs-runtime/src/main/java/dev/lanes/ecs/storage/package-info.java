/**
 * What both kinds of world share. Not exported.
 *
 * <p>A world is a {@link dev.lanes.ecs.storage.Core}: an index of entities, and a {@link
 * dev.lanes.ecs.storage.Part} for each record of its schema. A part's id is the rank of its saved
 * name, so nothing depends on the order of a schema.
 */
@NullMarked
package dev.lanes.ecs.storage;

import org.jspecify.annotations.NullMarked;
