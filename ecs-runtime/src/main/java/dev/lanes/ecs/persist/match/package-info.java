/** Fits a file's names, shapes and numbers to today's schema, alike for every format. */
@NullMarked
package dev.lanes.ecs.persist.match;

import org.jspecify.annotations.NullMarked;
