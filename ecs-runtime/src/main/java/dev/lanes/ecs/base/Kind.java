package dev.lanes.ecs.base;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.annotations.Trait;

/** What a schema's record is for. */
public enum Kind {
  COMPONENT("component", "Spawn or add it"),
  SINGLETON("singleton", "Use singleton and setSingleton"),
  RELATION("relation", "Use relate, unrelate and links"),
  EVENT("event", "Send it, and read it in a @ForEach method");

  private final String noun;
  private final String remedy;

  Kind(String noun, String remedy) {
    this.noun = noun;
    this.remedy = remedy;
  }

  public static Kind of(ComponentType<?> type) {
    if (type.traits().contains(Trait.EVENT)) {
      return EVENT;
    }
    if (type.traits().contains(Trait.RELATION)) {
      return RELATION;
    }
    return type.traits().contains(Trait.SINGLETON) ? SINGLETON : COMPONENT;
  }

  public String noun() {
    return noun;
  }

  /** Returns its noun with an article. */
  public String one() {
    return (this == EVENT ? "an " : "a ") + noun;
  }

  /** Refuses a record of this kind where another is needed. */
  public EcsException misused(String name, Kind needed) {
    String wanted = needed == COMPONENT ? "an entity's component" : needed.one();
    return new EcsException(name + " is " + one() + ", not " + wanted + ". " + remedy + ".");
  }
}
