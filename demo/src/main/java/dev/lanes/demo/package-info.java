/**
 * Three small games. This package holds the command line; {@link dev.lanes.demo.game} is the one to
 * read first, {@link dev.lanes.demo.ships} adds relations and a schedule, {@link
 * dev.lanes.demo.duel} rolls back, and {@link dev.lanes.demo.view} draws them.
 */
@NullMarked
package dev.lanes.demo;

import org.jspecify.annotations.NullMarked;
