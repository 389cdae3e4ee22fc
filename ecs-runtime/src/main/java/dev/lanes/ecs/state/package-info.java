/**
 * What takes a world's whole state: images, checksums, diffs and conversion. It has no files and no
 * Jackson. Not exported.
 *
 * <p>This package also holds what a save or a load needs throughout: the place for errors, limits
 * and progress.
 */
@NullMarked
package dev.lanes.ecs.state;

import org.jspecify.annotations.NullMarked;
