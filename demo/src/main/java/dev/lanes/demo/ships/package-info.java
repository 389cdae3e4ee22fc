/**
 * A battle between two fleets. Start at {@link dev.lanes.demo.ships.Ships}, which lists the
 * components and relations, then read the schedule in {@link dev.lanes.demo.ships.Battle}.
 */
@NullMarked
package dev.lanes.demo.ships;

import org.jspecify.annotations.NullMarked;
