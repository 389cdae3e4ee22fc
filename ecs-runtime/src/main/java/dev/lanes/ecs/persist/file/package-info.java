/** Files and streams: where a save goes, and where a load comes from. */
@NullMarked
package dev.lanes.ecs.persist.file;

import org.jspecify.annotations.NullMarked;
