package dev.lanes.demo.horde;

import dev.lanes.ecs.annotations.Schema;

/** Everything in the game. */
@Schema(
    components = {
      Position.class,
      Velocity.class,
      Enemy.class,
      Mind.class,
      Health.class,
      Poison.class,
      Turret.class,
      Shot.class,
      Drop.class,
      Hero.class,
      Goal.class,
      Bag.class,
      Menu.class
    },
    events = {Hit.class, Pickup.class})
interface Survivors {}
