package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;

/** Where a component's rows are: in the lanes of an archetype, or in the bytes of a fixed world. */
public enum Medium {
  LANES,
  SLOTS;

  /** Returns the class with the static methods that read and write a row. */
  public ClassName pool(ClassName component) {
    GeneratedNames names = new GeneratedNames(component);
    return this == LANES ? names.pool() : names.slots();
  }

  public ClassName cursor(ClassName component) {
    GeneratedNames names = new GeneratedNames(component);
    return this == LANES ? names.cursor() : names.slotCursor();
  }
}
