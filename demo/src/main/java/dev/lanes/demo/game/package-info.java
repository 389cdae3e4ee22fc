/**
 * The simulation. Start at {@link dev.lanes.demo.game.Balls}, which lists the components, then read
 * {@code Physics} for the systems and {@link dev.lanes.demo.game.Game} for the tick that runs them.
 *
 * <p>The classes named {@code ...Ref}, {@code ...View}, {@code ...Access}, {@code ...Pool}, {@code
 * ...Systems} and {@code ...Schema} are generated, in {@code target/generated-sources}.
 */
@NullMarked
package dev.lanes.demo.game;

import org.jspecify.annotations.NullMarked;
