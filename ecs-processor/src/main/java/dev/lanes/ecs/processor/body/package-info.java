/**
 * Reads a system's body into a small typed tree. Only this package sees javac's trees.
 *
 * <p>It resolves names and types expressions itself. javac has done neither while a processor runs,
 * and asking it to attributes the whole class, which can crash it.
 */
@NullMarked
package dev.lanes.ecs.processor.body;

import org.jspecify.annotations.NullMarked;
