/** The annotation processor: read elements, validate them into a model, emit one file per job. */
@NullMarked
package dev.lanes.ecs.processor;

import org.jspecify.annotations.NullMarked;
