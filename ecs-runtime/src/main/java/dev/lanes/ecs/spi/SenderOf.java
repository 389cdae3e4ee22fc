package dev.lanes.ecs.spi;

/**
 * Marks the generated sender of an event, so that a system can take it.
 *
 * @param <T> the event
 */
public interface SenderOf<T extends Record> {}
