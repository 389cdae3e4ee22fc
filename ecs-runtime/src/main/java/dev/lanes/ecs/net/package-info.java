/**
 * Mirrors a server's world to clients, as bytes for any transport. Start at {@link
 * dev.lanes.ecs.net.Replicator}.
 */
@NullMarked
package dev.lanes.ecs.net;

import org.jspecify.annotations.NullMarked;
