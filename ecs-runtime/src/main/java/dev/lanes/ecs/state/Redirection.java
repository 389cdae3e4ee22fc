package dev.lanes.ecs.state;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.Elements;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Refusals;
import java.util.Arrays;
import java.util.Map;

/** Replaces some handles with others in every entity field of a world. */
public final class Redirection implements Part.Visitor {
  private static final String ACTION = "replace references";

  /** Sorted, so that a field is looked up with no {@code Entity} made for it. */
  private final long[] from;

  private final long[] to;

  private Redirection(Core core, Map<Entity, Entity> replacements) {

    from = replacements.keySet().stream().mapToLong(Entity::bitsOf).sorted().toArray();
    if (Arrays.binarySearch(from, 0) >= 0) {
      throw new EcsException("Cannot " + ACTION + " to null. Leave that key out.");
    }
    to = Arrays.stream(from).map(old -> Entity.bitsOf(replacements.get(Entity.of(old)))).toArray();
    for (long entity : to) {
      if (!core.index().isAlive(entity)) {
        throw Refusals.notAlive("point references at", entity, "", core.index());
      }
    }
  }

  /** Does it all, or refuses and changes nothing. */
  public static void apply(Core core, Map<Entity, Entity> replacements) {
    core.requireAtRest(ACTION);
    Redirection redirection = new Redirection(core, replacements);
    if (!replacements.isEmpty()) {
      core.forEachOwner(owner -> core.visit(owner, redirection));
    }
  }

  @Override
  public void row(Part<?, ?> part, long owner, long target, LaneSet<?> lanes, int row) {
    if (replaceIn(lanes, row)) {
      part.keep(owner);
    }
  }

  private boolean replaceIn(LaneSet<?> lanes, int row) {
    boolean isChanged = false;
    for (int column = 0; column < lanes.columns().size(); column++) {
      Column described = lanes.columns().get(column);
      if (described.field().isCollection()
          && lanes.reference(column, 0, row) instanceof Elements elements) {
        isChanged |= replaceIn(elements);
      }
      for (int element = 0;
          described.dtype() == DType.ENTITY && element < described.width();
          element++) {
        int found = Arrays.binarySearch(from, lanes.bits(column, element, row));
        if (found >= 0) {
          lanes.setBits(column, element, row, to[found]);
          isChanged = true;
        }
      }
    }
    if (isChanged) {
      lanes.markChanged(row);
    }
    return isChanged;
  }

  private boolean replaceIn(Elements elements) {
    boolean isChanged = false;
    for (int at = 0; at < elements.size(); at++) {
      isChanged |= replaceIn(elements.lanes(), at);
    }
    if (isChanged) {
      elements.sort();
    }
    return isChanged;
  }
}
