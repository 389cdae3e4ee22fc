/** The page's calls, and their passage to the world's thread. */
@NullMarked
package dev.lanes.ecs.inspector.api;

import org.jspecify.annotations.NullMarked;
