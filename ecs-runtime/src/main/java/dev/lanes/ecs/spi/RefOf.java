package dev.lanes.ecs.spi;

/**
 * Tells the processor which component a generated ref writes, wherever that ref was compiled.
 *
 * @param <T> the component
 */
public interface RefOf<T extends Record> extends ViewOf<T> {}
