/**
 * Declare data with {@link dev.lanes.ecs.annotations.Component} and {@link
 * dev.lanes.ecs.annotations.Field}, list it in a {@link dev.lanes.ecs.annotations.Schema}, and
 * write systems with {@link dev.lanes.ecs.annotations.ForEach}.
 */
@NullMarked
package dev.lanes.ecs.annotations;

import org.jspecify.annotations.NullMarked;
