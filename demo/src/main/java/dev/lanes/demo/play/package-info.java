/** What the games have in common. */
@NullMarked
package dev.lanes.demo.play;

import org.jspecify.annotations.NullMarked;
