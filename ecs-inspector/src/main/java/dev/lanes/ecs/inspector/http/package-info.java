/** The server and its guards, which know nothing of worlds. */
@NullMarked
package dev.lanes.ecs.inspector.http;

import org.jspecify.annotations.NullMarked;
