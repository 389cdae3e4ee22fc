package dev.lanes.ecs.spi;

/**
 * Tells the processor which component a generated view reads, wherever that view was compiled.
 *
 * @param <T> the component
 */
public interface ViewOf<T extends Record> {}
