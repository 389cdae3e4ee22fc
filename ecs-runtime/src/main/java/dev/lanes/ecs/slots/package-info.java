/**
 * How a fixed world is stored. Not exported.
 *
 * <p>The bytes always hold the state of the last update, so that other code may read them at any
 * time. Queued calls live beside them, in a {@link dev.lanes.ecs.slots.FixedIndex} and in staging
 * lanes. With nothing queued, nothing is cached from the bytes: whoever shares them may write.
 */
@NullMarked
package dev.lanes.ecs.slots;

import org.jspecify.annotations.NullMarked;
