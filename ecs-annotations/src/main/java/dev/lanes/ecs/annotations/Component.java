package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record a component. A record with no fields is a tag.
 *
 * <p>{@code Position} generates {@code PositionPool}, {@code PositionView}, {@code PositionRef},
 * {@code PositionAccess} and {@code PositionSerializer} in its own package. A nested {@code
 * A.State} generates {@code A_StatePool} and so on.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {
  /** The name in saves, unique within a schema. Defaults to the record's simple name. */
  String name() default "";

  /** Earlier saved names, so that files written before a rename still load. */
  String[] formerly() default {};

  /**
   * Whether each world has exactly one, which belongs to no entity and starts with its defaults.
   */
  boolean singleton() default false;

  /** Whether writes are recorded, at a small cost, for systems with {@link ForEach#changed}. */
  boolean tracked() default false;

  /**
   * Whether this tag hides its entities from each query and system that does not name it. They are
   * still saved, and can be reached by handle.
   */
  boolean disables() default false;

  /**
   * Whether adding or removing it moves no other data, which suits what comes and goes often. It
   * then has no raw lanes, and a system that takes its values has no kernel.
   */
  boolean sparse() default false;
}
