package starter.components;

import dev.lanes.ecs.annotations.Schema;

/** List each new component here. The processor writes {@code StarterSchema} from it. */
@Schema(
    components = {
      Position.class,
      Stride.class,
      Velocity.class,
      Size.class,
      Sprite.class,
      Solid.class,
      Player.class,
      Coin.class,
      Flake.class,
      Score.class
    },
    events = Touch.class)
public interface Starter {}
