package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of a {@link Schema} type that edits the data of an old save. It takes one
 * {@code dev.lanes.ecs.save.SavedWorld}, and may throw {@code IOException}.
 *
 * <p>A load runs every step from the save's version on, oldest first. A version needs no step if
 * names, defaults and {@code formerly} cover its changes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Migration {
  /** The {@link Schema#version} of the data that it is given. It leaves that of the next. */
  int from();
}
