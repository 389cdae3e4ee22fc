/** Reads a world, and describes it for the page. */
@NullMarked
package dev.lanes.ecs.inspector.view;

import org.jspecify.annotations.NullMarked;
