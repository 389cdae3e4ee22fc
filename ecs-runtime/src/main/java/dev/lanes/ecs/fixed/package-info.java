/**
 * Worlds whose whole state is one block of bytes. Start at {@link dev.lanes.ecs.fixed.FixedWorld}.
 */
@NullMarked
package dev.lanes.ecs.fixed;

import org.jspecify.annotations.NullMarked;
