/** What the inspector needs beyond the public API. It may change in any release. */
@NullMarked
package dev.lanes.ecs.tooling;

import org.jspecify.annotations.NullMarked;
