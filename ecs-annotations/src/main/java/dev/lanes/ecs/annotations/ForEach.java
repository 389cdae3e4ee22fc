package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a system's body for one entity. For a class {@code Physics}, the generated {@code
 * PhysicsSystems} has a method of the same name that runs it on every matching entity.
 *
 * <p>A parameter may be a generated ref (writes), a view or a component record (reads), the {@code
 * Entity}, the {@code World}, {@code Commands}, a generated access class, a relation's {@code
 * Links} or a {@link Res}. Any other is passed through. A component record that the method returns
 * is written back. The generated method takes the world, then the receiver of an instance method,
 * then the parameters that are passed through.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEach {
  /** Components that an entity must have besides, and relations of which it must be a source. */
  Class<?>[] with() default {};

  /** Components that an entity must not have, and relations of which it must not be a source. */
  Class<?>[] without() default {};

  /** Components of which an entity must have at least one. */
  Class<?>[] anyOf() default {};

  /**
   * {@link Component#tracked} components that an entity must have, of which at least one must have
   * been added or written since this method last ran on the world. Its own writes don't count.
   */
  Class<?>[] changed() default {};

  /** Which rows count as {@link #changed} after a snapshot is restored. */
  Revisit afterRestore() default Revisit.AUTO;

  /**
   * Whether its rows may be split across threads. It must then write nothing but its own entity's
   * components, and change structure only through {@code Commands}.
   */
  boolean parallel() default false;

  /**
   * Whether it is a compile error for the method to get no SIMD kernel. It gets one wherever it can
   * anyway, so this only guards against a slow edit. A compiler other than javac ignores it.
   */
  boolean vectorised() default false;

  /**
   * Whether a reader of an {@link Event} is called again for those of ticks that are played again
   * after a restore. Say false for one that plays a sound. Its place is then in no save or
   * checksum, so it must not change the world.
   */
  boolean replays() default true;
}
