package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets entities be found by the value of a {@link Component}'s field: a whole number, a string, an
 * enum or an entity. For a field {@code id}, the accessor gets {@code findById}, {@code
 * findBitsById} and {@code forEachById}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
// On the field too, where Kotlin puts it.
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Indexed {}
