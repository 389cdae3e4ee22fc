/** Holds an old file's entities as a tree while the schema's migrations edit them. */
@NullMarked
package dev.lanes.ecs.persist.migrate;

import org.jspecify.annotations.NullMarked;
