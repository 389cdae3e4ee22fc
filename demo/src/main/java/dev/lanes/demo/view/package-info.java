/** Draws a game, in a window or to a file, and turns clicks and keys into calls on it. */
@NullMarked
package dev.lanes.demo.view;

import org.jspecify.annotations.NullMarked;
