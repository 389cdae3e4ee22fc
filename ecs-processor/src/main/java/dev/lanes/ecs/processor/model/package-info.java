/** What the user declared, validated, as plain records that hold no compiler element. */
@NullMarked
package dev.lanes.ecs.processor.model;

import org.jspecify.annotations.NullMarked;
