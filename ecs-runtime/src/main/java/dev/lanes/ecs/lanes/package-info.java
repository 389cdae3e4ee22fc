/** The arrays that hold one component's rows, wherever those are. Not exported. */
@NullMarked
package dev.lanes.ecs.lanes;

import org.jspecify.annotations.NullMarked;
