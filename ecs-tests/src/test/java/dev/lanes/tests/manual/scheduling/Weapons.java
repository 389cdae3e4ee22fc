package dev.lanes.tests.manual.scheduling;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;

final class Weapons {
  @ForEach(parallel = true)
  static void fire(Entity ship, PositionView at, GunRef gun, Commands commands) {
    if (gun.reload() <= 0) {
      gun.setReload(1);
      Commands.Token shot = commands.spawn(new Position(at.x(), at.y()), new Shot());
      commands.relate(shot, new FiredBy(), ship);
    }
  }
}
