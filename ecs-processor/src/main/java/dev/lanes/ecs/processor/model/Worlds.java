package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;

/** The kinds of world that a system runs on. */
public enum Worlds {
  ANY(RuntimeTypes.ANY_WORLD),
  GROWING(RuntimeTypes.WORLD),
  FIXED(RuntimeTypes.FIXED_WORLD);

  @SuppressWarnings("ImmutableEnumChecker") // a ClassName never changes
  private final ClassName type;

  Worlds(ClassName type) {
    this.type = type;
  }

  public ClassName type() {
    return type;
  }
}
