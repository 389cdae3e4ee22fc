package dev.lanes.ecs.spi;

/**
 * Marks the generated spawner of a bundle, so that a system can take it.
 *
 * @param <T> the bundle
 */
public interface SpawnerOf<T extends Record> {}
