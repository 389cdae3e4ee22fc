/** A survivors game, on events, a spatial index, sparse effects and a map field. */
@NullMarked
package dev.lanes.demo.horde;

import org.jspecify.annotations.NullMarked;
