/** Prints the model and the plans as Java. Emitters trust those and report nothing. */
@NullMarked
package dev.lanes.ecs.processor.emit;

import org.jspecify.annotations.NullMarked;
