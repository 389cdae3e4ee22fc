package dev.lanes.ecs.base;

import dev.lanes.ecs.EcsException;
import java.util.HashMap;
import java.util.Map;

/** The objects attached to a world, by type. */
public final class Resources {
  private final Map<Class<?>, Object> byType = new HashMap<>();

  public <R> void put(Class<R> type, R resource) {
    if (!type.isInstance(resource)) {
      throw new EcsException(
          "Cannot attach " + resource + " as a " + type.getName() + ". Pass an instance of it.");
    }
    byType.put(type, resource);
  }

  public void putAll(Resources other) {
    byType.putAll(other.byType);
  }

  /** Returns these resources, and those of another's types that these lack. */
  public Resources before(Resources other) {
    if (byType.isEmpty()) {
      return other;
    }
    Resources both = new Resources();
    both.putAll(other);
    both.putAll(this);
    return both;
  }

  public <R> R get(Class<R> type) {
    Object resource = byType.get(type);
    if (resource == null) {
      throw new EcsException(
          "This world has no resource of type " + type.getName() + ". Call setResource first.");
    }
    return type.cast(resource);
  }
}
