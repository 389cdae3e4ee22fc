/** Changes to a world that can be undone. All of it runs on the world's thread. */
@NullMarked
package dev.lanes.ecs.inspector.edit;

import org.jspecify.annotations.NullMarked;
