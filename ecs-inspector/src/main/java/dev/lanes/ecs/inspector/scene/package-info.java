/** What the viewport draws. */
@NullMarked
package dev.lanes.ecs.inspector.scene;

import org.jspecify.annotations.NullMarked;
