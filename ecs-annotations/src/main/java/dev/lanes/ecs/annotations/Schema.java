package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the components of a world. On an interface {@code Game} it generates {@code GameSchema},
 * with {@code INSTANCE} and {@code newWorld()}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schema {
  /**
   * The {@link Component} records. Reordering them changes neither behaviour nor saves, only the
   * bytes of a fixed world.
   */
  Class<?>[] components();

  /**
   * The size of a fixed world, up to 65,536; or 0 for a schema that has none. It adds {@code
   * newFixedWorld()}, {@code GameLayout}, and accessors in TypeScript and Rust. Strings, objects
   * and relations are then refused.
   */
  int maxEntities() default 0;

  /** The {@link Relation} records. */
  Class<?>[] relations() default {};

  /** The {@link Event} records. */
  Class<?>[] events() default {};

  /**
   * The version of the saved data, from 1. Raise it for a change that needs a {@link Migration}. A
   * program refuses a save of a higher version than its own.
   */
  int version() default 1;

  /**
   * Keys that every field of every component must state, as a {@link Meta} or, for a key such as
   * {@code "serializable"}, as that element of {@link Field}.
   */
  String[] requireMetadata() default {};
}
