/** Shows and edits a world in the browser. Start at {@link dev.lanes.ecs.inspector.Inspector}. */
@NullMarked
package dev.lanes.ecs.inspector;

import org.jspecify.annotations.NullMarked;
