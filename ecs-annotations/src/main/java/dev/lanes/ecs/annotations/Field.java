package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says how a field of a component, or of a record nested in one, is stored and saved. A field
 * without it is a serializable scalar whose dtype follows from its Java type.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
// On the field too, where Gradle looks for the constants that a class depends on.
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Field {
  /** One length for each array dimension: {@code {2, 3}} on a {@code float[][]}. */
  int[] shape() default {};

  /**
   * The most elements of a {@code List}, or 0 for no limit. With a limit it is stored in place, so
   * it can live in a fixed world, and every entity has room for that many.
   */
  int maxLength() default 0;

  /** How each element is stored. It may be narrower than the Java type. */
  DType dtype() default DType.AUTO;

  /** Whether saves hold this field. One that they don't hold loads as its default. */
  boolean serializable() default true;

  /**
   * The default as JSON text, such as {@code "1.5"}, {@code "[0, 1]"} or {@code "\"IDLE\""}. One
   * value fills a whole shape. Without it the default is zero, false or null.
   */
  String defaultValue() default "";

  /** Earlier names, so that files written before a rename still load. */
  String[] formerly() default {};

  /** How the elements of a shape are spread over arrays. */
  Layout layout() default Layout.LANES;

  /**
   * A {@code dev.lanes.ecs.save.Codec} for the field's type, or for its elements, with a
   * constructor that takes no arguments. A serializable {@link DType#OBJECT} field needs one.
   */
  Class<?> codec() default void.class;
}
