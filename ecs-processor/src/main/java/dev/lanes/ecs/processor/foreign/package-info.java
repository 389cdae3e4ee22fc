/**
 * Turns a fixed schema into JSON, TypeScript and Rust. What no schema changes is in this package's
 * resources.
 *
 * <p>A user's name cannot clash with one of theirs: each generated function starts with get, set,
 * has, add or remove, each generated constant has a suffix, and the resources use neither.
 */
@NullMarked
package dev.lanes.ecs.processor.foreign;

import org.jspecify.annotations.NullMarked;
