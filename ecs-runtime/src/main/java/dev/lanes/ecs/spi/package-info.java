/** What generated code calls. Games don't use it directly. */
@NullMarked
package dev.lanes.ecs.spi;

import org.jspecify.annotations.NullMarked;
