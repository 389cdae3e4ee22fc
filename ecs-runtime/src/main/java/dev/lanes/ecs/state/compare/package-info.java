/** Hashes and compares what a save of a world would hold, without writing one. */
@NullMarked
package dev.lanes.ecs.state.compare;

import org.jspecify.annotations.NullMarked;
