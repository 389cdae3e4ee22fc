package arena;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;

public final class Family {
  private Family() {}

  @ForEach(with = ChildOf.class)
  public static void follow(
      Entity child, VelocityRef velocity, Links<ChildOf> parents, PositionAccess positions) {
    Entity parent = parents.target(child);
    velocity.setX(positions.x(parent) / parents.get(child, parent).rank());
  }

  @ForEach(without = ChildOf.class)
  public static void name(Entity root, LabelRef label, World world) {
    label.setText("chef n\u00b0" + world.sources(root, ChildOf.class).size());
  }
}
