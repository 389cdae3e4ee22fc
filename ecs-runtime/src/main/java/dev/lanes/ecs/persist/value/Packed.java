package dev.lanes.ecs.persist.value;

import dev.lanes.ecs.persist.Place;

/**
 * One value as MessagePack.
 *
 * @param position where it started in a JSON file, or {@link Place#NO_POSITION}
 */
@SuppressWarnings("ArrayRecordComponent") // never written, and never compared
public record Packed(byte[] bytes, long position) {}
