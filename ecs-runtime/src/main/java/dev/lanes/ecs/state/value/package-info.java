/**
 * Single values. One that cannot go straight to a lane, such as a codec's, is kept <i>packed</i>:
 * as MessagePack bytes, whatever the file's format.
 */
@NullMarked
package dev.lanes.ecs.state.value;

import org.jspecify.annotations.NullMarked;
