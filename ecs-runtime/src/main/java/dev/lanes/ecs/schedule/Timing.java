package dev.lanes.ecs.schedule;

/**
 * How long a job has taken, by the clock on the wall.
 *
 * @param runs how many times it has run
 * @param lastNanos its latest run
 * @param totalNanos all its runs
 */
public record Timing(String group, String job, long runs, long lastNanos, long totalNanos) {}
