/**
 * Bouncing balls. This package holds the command line; {@link dev.lanes.demo.game} is the part to
 * read first, and {@link dev.lanes.demo.view} draws it.
 */
@NullMarked
package dev.lanes.demo;

import org.jspecify.annotations.NullMarked;
