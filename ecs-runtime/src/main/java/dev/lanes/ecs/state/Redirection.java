package dev.lanes.ecs.state;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Refusals;
import java.util.Arrays;
import java.util.Map;

/** Replaces some handles with others in every entity field of a world. */
public final class Redirection implements Part.Visitor {
  private static final String ACTION = "replace references";

  /** The columns that hold entities, by the id of their part. */
  private final int[][] columns;

  /** Sorted, so that a field is looked up with no {@code Entity} made for it. */
  private final long[] from;

  private final long[] to;

  private Redirection(Core core, Map<Entity, Entity> replacements) {
    columns =
        core.parts().withEvents().stream()
            .map(part -> Column.entityPositions(part.columns()))
            .toArray(int[][]::new);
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
    if (replaceIn(lanes, row, columns[part.id()])) {
      part.keep(owner);
    }
  }

  private boolean replaceIn(LaneSet<?> lanes, int row, int[] positions) {
    boolean isChanged = false;
    for (int column : positions) {
      for (int element = 0; element < lanes.columns().get(column).width(); element++) {
        int found = Arrays.binarySearch(from, lanes.bits(column, element, row));
        if (found >= 0) {
          lanes.setBits(column, element, row, to[found]);
          lanes.markChanged(row);
          isChanged = true;
        }
      }
    }
    return isChanged;
  }
}
