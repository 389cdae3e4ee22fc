/** The JSON format, on Jackson's streaming API and without databind. Not exported. */
@NullMarked
package dev.lanes.ecs.persist.json;

import org.jspecify.annotations.NullMarked;
