/**
 * Prints kernels as class files. As source they would need {@code --add-modules} to compile, and
 * its warning fails {@code -Werror}; nor could they go through wrappers, since HotSpot stops
 * inlining those after a few steps and then boxes each vector.
 */
@NullMarked
package dev.lanes.ecs.processor.vector;

import org.jspecify.annotations.NullMarked;
