/** The timeline: past states, what changed between them, and who changed it. */
@NullMarked
package dev.lanes.ecs.inspector.time;

import org.jspecify.annotations.NullMarked;
