package dev.lanes.ecs.inspector.outline;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.view.Handles;
import dev.lanes.ecs.inspector.view.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A world as a tree, or with a filter as a list. All but the first method need its thread. */
public record Outline(AnyWorld world, Types types, Looks looks, Filter filter) {
  /** Returns whether it is a tree. */
  public boolean isNested() {
    return filter.isBlank() && types.hierarchy() != null && world instanceof World;
  }

  /** Returns the entities that may be at the top. */
  public Query candidates() {
    return filter.query(world);
  }

  /** Returns the test that those must pass, if there is one. */
  public @Nullable LongPredicate test() {
    Links<?> links = nesting();
    if (links == null) {
      return filter.test(world);
    }
    return links.size() == 0 ? null : entity -> links.target(entity) == 0;
  }

  /** Returns an entity's children, in no order. */
  public long[] children(Entity parent) {
    Handles children = new Handles(childCount(parent.bits()));
    Links<?> links = nesting();
    if (links != null) {
      links.forEachSource(parent.bits(), children);
    }
    return children.toArray();
  }

  /** Returns the children of each that has some, by its bits. */
  public Map<Long, long[]> children(Set<Entity> parents) {
    Map<Long, long[]> children = new HashMap<>();
    parents.stream()
        .filter(parent -> childCount(parent.bits()) > 0)
        .forEach(parent -> children.put(parent.bits(), children(parent)));
    return children;
  }

  /** Returns those that must be open for an entity to be listed. */
  public List<Entity> ancestors(Entity entity) {
    List<Entity> ancestors = new ArrayList<>();
    Links<?> links = nesting();
    if (links != null) {
      for (Entity above = links.target(entity); above != null; above = links.target(above)) {
        ancestors.add(above);
      }
    }
    return ancestors;
  }

  int childCount(long entity) {
    Links<?> links = nesting();
    return links == null ? 0 : links.sourceCount(entity);
  }

  private @Nullable Links<?> nesting() {
    ComponentType<?> hierarchy = types.hierarchy();
    return filter.isBlank() && hierarchy != null && world instanceof World related
        ? related.links(hierarchy.recordClass())
        : null;
  }
}
