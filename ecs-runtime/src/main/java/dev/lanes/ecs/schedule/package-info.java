/**
 * Runs systems in groups, at fixed rates and side by side. Start at {@link
 * dev.lanes.ecs.schedule.Schedule}.
 */
@NullMarked
package dev.lanes.ecs.schedule;

import org.jspecify.annotations.NullMarked;
