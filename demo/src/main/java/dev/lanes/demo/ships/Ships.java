package dev.lanes.demo.ships;

import dev.lanes.ecs.annotations.Schema;

/** What a battle is made of. Its entities are ships, turrets, shots and sparks. */
@Schema(
    components = {
      Position.class,
      Velocity.class,
      Ship.class,
      Hull.class,
      Turret.class,
      Shot.class,
      Lifetime.class,
      Score.class
    },
    relations = {MountedOn.class, FiredBy.class})
public interface Ships {}
