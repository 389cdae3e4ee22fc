/** Runs the systems that filter rows, have commands or are split across threads. Not exported. */
@NullMarked
package dev.lanes.ecs.run;

import org.jspecify.annotations.NullMarked;
