/** Finds points near each other. It knows nothing of worlds. */
@NullMarked
package dev.lanes.ecs.grid;

import org.jspecify.annotations.NullMarked;
