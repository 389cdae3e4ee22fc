package dev.lanes.ecs.inspector.time;

import dev.lanes.ecs.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * The state after a frame, or after an edit.
 *
 * @param number rises by one from each to the next, and starts at 1
 * @param bytes what it is charged to the budget
 * @param trace null after an edit, and for the first
 */
record Moment(long number, long frame, Snapshot snapshot, long bytes, @Nullable Trace trace) {}
