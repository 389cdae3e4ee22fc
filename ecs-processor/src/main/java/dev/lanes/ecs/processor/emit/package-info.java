/** Turns the model into Java source. Emitters trust the model and report nothing. */
@NullMarked
package dev.lanes.ecs.processor.emit;

import org.jspecify.annotations.NullMarked;
