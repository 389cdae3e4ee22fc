package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;

/**
 * A hash of what a record's fields declare. It is generated into a class beside the record, and
 * checked by code that was generated from those fields for another type. A build may compile the
 * record alone, as Gradle does when a constant in an annotation changes.
 */
public record Stamp(ClassName record, boolean isPublic, int hash) {
  /** A constant that one of its annotations names. */
  public record Constant(ClassName owner, String name, TypeName type) {}

  /** Returns the class that holds it. */
  public ClassName holder() {
    return new GeneratedNames(record).stamp();
  }
}
