/**
 * Two peers that play one game over a slow link. {@link dev.lanes.demo.duel.Peer} has the
 * prediction and the rollback, and {@link dev.lanes.demo.duel.Rules} the game.
 */
@NullMarked
package dev.lanes.demo.duel;

import org.jspecify.annotations.NullMarked;
