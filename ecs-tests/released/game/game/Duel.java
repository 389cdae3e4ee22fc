package game;

import arena.Body;
import arena.Frozen;
import arena.Gear;
import arena.Health;
import arena.Position;
import arena.Score;
import arena.Velocity;
import dev.lanes.ecs.annotations.Schema;

@Schema(
    components = {
      Charge.class,
      Position.class,
      Velocity.class,
      Health.class,
      Body.class,
      Gear.class,
      Frozen.class,
      Score.class
    },
    maxEntities = 700)
interface Duel {}
