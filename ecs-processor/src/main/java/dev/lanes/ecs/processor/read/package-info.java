/** Reads the user's elements into the model, and finds every fault in them. */
@NullMarked
package dev.lanes.ecs.processor.read;

import org.jspecify.annotations.NullMarked;
