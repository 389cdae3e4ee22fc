/** Handles, small collections and other things that every layer needs. Not exported. */
@NullMarked
package dev.lanes.ecs.base;

import org.jspecify.annotations.NullMarked;
