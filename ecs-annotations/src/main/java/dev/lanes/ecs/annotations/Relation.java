package dev.lanes.ecs.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record a kind of directed edge between entities, whose fields are each edge's payload. It
 * is declared as a {@link Component} is, generates the same types, and is listed in {@link
 * Schema#relations}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Relation {
  /** The name in saves, unique among a schema's components and relations. */
  String name() default "";

  /** Earlier saved names, so that files written before a rename still load. */
  String[] formerly() default {};

  /** Whether a source has at most one target, so that a new one replaces the old. */
  boolean exclusive() default false;

  /** Whether an edge that would close a cycle is refused. The check walks the graph. */
  boolean acyclic() default false;

  /** What becomes of an edge's source when its target is despawned. */
  Cleanup onTargetDespawn() default Cleanup.UNLINK;
}
