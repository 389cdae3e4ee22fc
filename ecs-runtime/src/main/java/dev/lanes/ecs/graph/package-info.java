/** Directed graphs over numbered nodes, which know nothing of entities. Not exported. */
@NullMarked
package dev.lanes.ecs.graph;

import org.jspecify.annotations.NullMarked;
