package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares all that a {@link ForEach} method reaches through the world, a resource, its receiver or
 * an object that it is passed. Without this, a schedule runs such a method alone.
 *
 * <p>List components, singletons, relations, and a class for each other shared object. A {@link
 * Res} or an access class counts as written unless it is listed in {@link #reads}. A write through
 * such an access class is refused.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Uses {
  /** What it only reads. */
  Class<?>[] reads() default {};

  /** What it writes. */
  Class<?>[] writes() default {};
}
