/**
 * Turns a system's body into a kernel: straight-line code over a block of rows.
 *
 * <p>Both arms of each decision are computed, and a mask picks between them. Nothing is stored
 * until the end. A row that does what a kernel cannot <i>escapes</i>: its block is dropped
 * unstored, and the user's own method runs on it.
 */
@NullMarked
package dev.lanes.ecs.processor.kernel;

import org.jspecify.annotations.NullMarked;
