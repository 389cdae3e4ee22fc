/** Entities in lanes apart from any world, and the ways into and out of a world. */
@NullMarked
package dev.lanes.ecs.state.image;

import org.jspecify.annotations.NullMarked;
