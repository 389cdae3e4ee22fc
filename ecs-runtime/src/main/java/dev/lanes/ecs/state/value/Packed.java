package dev.lanes.ecs.state.value;

import dev.lanes.ecs.state.Place;

/**
 * One value as MessagePack.
 *
 * @param position where it started in a JSON file, or {@link Place#NO_POSITION}
 */
@SuppressWarnings("ArrayRecordComponent") // never written, and never compared
public record Packed(byte[] bytes, long position) {}
