/** For code that uses Jackson itself. No other package has Jackson types in its API. */
@NullMarked
package dev.lanes.ecs.save.jackson;

import org.jspecify.annotations.NullMarked;
