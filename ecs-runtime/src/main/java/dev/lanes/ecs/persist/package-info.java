/**
 * The part of saving that no format changes. Not exported.
 *
 * <p>A format implements {@link dev.lanes.ecs.persist.Input} and {@link
 * dev.lanes.ecs.persist.Output}, and lays out a file. It hands each entity's components to a {@link
 * dev.lanes.ecs.persist.WorldReader} or {@link dev.lanes.ecs.persist.WorldWriter}, which match
 * names, walk fields down to the generated serializers, and build the world.
 */
@NullMarked
package dev.lanes.ecs.persist;

import org.jspecify.annotations.NullMarked;
