package dev.lanes.ecs.spi;

/**
 * Marks a generated access class, so that the processor knows it in a system's signature.
 *
 * @param <T> the component's record
 */
public interface AccessOf<T extends Record> {}
