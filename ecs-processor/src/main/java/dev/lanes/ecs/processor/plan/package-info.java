/** Decides how each system loops, so that the emitters only print. */
@NullMarked
package dev.lanes.ecs.processor.plan;

import org.jspecify.annotations.NullMarked;
