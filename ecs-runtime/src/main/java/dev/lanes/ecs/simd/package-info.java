/**
 * Decides, for each call of a system, between its kernel and its scalar loop. Both give the same
 * results, so the choice can rest on timing alone.
 */
@NullMarked
package dev.lanes.ecs.simd;

import org.jspecify.annotations.NullMarked;
