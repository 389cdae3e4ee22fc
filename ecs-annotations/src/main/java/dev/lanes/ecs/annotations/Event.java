package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as something that happens. List it in a {@link Schema}'s {@code events}. A system
 * sends it through its generated sender, and a {@link ForEach} method that takes its view or its
 * record is called once for each. Its fields are as a {@link Component}'s.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Event {
  /** Its name in saves. The default is the record's simple name. */
  String name() default "";

  /** Names under which older saves have it. */
  String[] formerly() default {};

  /**
   * How many may wait for a reader. Sending more is refused, with the reader's name. If there is no
   * reader, the oldest are dropped instead.
   */
  int limit() default 100_000;
}
