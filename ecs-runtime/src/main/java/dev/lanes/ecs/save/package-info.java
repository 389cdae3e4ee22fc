/** Saving and loading worlds. Start at {@link dev.lanes.ecs.save.Saves}. */
@NullMarked
package dev.lanes.ecs.save;

import org.jspecify.annotations.NullMarked;
