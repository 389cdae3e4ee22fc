package dev.lanes.demo.ships;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds ships. It is filled anew before each use, so a save needs nothing of it. */
final class Radar {
  /** A ship as it was at the last sweep. */
  record Blip(Entity ship, float x, float y) {
    float distanceTo(float otherX, float otherY) {
      return Motion.length(x - otherX, y - otherY);
    }
  }

  private final List<Blip> red = new ArrayList<>();
  private final List<Blip> blue = new ArrayList<>();

  void sweep(World world) {
    red.clear();
    blue.clear();
    RadarSystems.note(world, this);
  }

  @ForEach
  void note(Entity entity, ShipView ship, PositionView at) {
    fleet(ship.team()).add(new Blip(entity, at.x(), at.y()));
  }

  /** Returns a team's closest ship within a range, leaving out the one that asks, or null. */
  @Nullable Blip nearest(Team team, PositionView to, float range, Entity asker) {
    float x = to.x();
    float y = to.y();
    Blip nearest = null;
    float least = range * range;
    for (Blip blip : fleet(team)) {
      float squared = (blip.x() - x) * (blip.x() - x) + (blip.y() - y) * (blip.y() - y);
      if (squared < least && !blip.ship().equals(asker)) {
        nearest = blip;
        least = squared;
      }
    }
    return nearest;
  }

  private List<Blip> fleet(Team team) {
    return team == Team.RED ? red : blue;
  }
}
