package dev.lanes.tests.manual.scheduling;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Res;
import dev.lanes.ecs.annotations.Uses;

final class Brain {
  @ForEach
  static void think(GunRef gun, float dt) {
    gun.setReload(gun.reload() - dt);
  }

  @ForEach
  @Uses(reads = {Position.class, NavMesh.class})
  static void chase(
      Target target, VelocityRef velocity, PositionAccess positions, @Res NavMesh mesh) {
    Entity prey = target.entity();
    if (positions.has(prey)) { // false if it is null or gone
      velocity.set(mesh.towards(positions.x(prey), positions.y(prey)));
    }
  }
}
