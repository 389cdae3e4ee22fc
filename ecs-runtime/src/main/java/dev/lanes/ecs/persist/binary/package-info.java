/** The binary format: MessagePack whose lanes are little-endian {@code bin} values. */
@NullMarked
package dev.lanes.ecs.persist.binary;

import org.jspecify.annotations.NullMarked;
