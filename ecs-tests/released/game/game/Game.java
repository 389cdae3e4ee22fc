package game;

import arena.Body;
import arena.ChildOf;
import arena.Frozen;
import arena.Gear;
import arena.Health;
import arena.Label;
import arena.Position;
import arena.Score;
import arena.Velocity;
import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Charge.class,
      Label.class,
      Position.class,
      Velocity.class,
      Health.class,
      Body.class,
      Gear.class,
      Frozen.class,
      Score.class
    },
    relations = ChildOf.class)
interface Game {}
