/** The list of entities. */
@NullMarked
package dev.lanes.ecs.inspector.outline;

import org.jspecify.annotations.NullMarked;
