package starter.play;

import com.badlogic.gdx.assets.AssetManager;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import java.util.Random;
import starter.art.Art;
import starter.components.Flake;
import starter.components.FlakeView;
import starter.components.Position;
import starter.components.PositionRef;
import starter.components.Size;
import starter.components.Sprite;
import starter.components.Stride;
import starter.components.StrideRef;

/** Many entities with plain arithmetic, which is what a kernel is for. */
final class Snow {
  private static final int FLAKES = 600;
  private static final float SLANT = 0.3f;

  private Snow() {}

  /** Most flakes are small, slow and behind the level. One in eight is in front of it. */
  static void spawn(World world, AssetManager assets) {
    Random random = new Random(1);
    for (int i = 0; i < FLAKES; i++) {
      boolean isNear = i % 8 == 0;
      float size = isNear ? 0.09f : 0.045f;
      world.spawn(
          new Position(random.nextFloat(Simulation.WIDTH), random.nextFloat(Simulation.HEIGHT), 0),
          new Stride(0, 0, 0),
          new Size(size, size),
          new Sprite(Art.WHITE.in(assets), isNear ? 10 : -10, false),
          new Flake(size * random.nextFloat(15, 25)));
    }
  }

  @ForEach(vectorised = true)
  static void fall(FlakeView flake, PositionRef at, StrideRef stride, float dt) {
    float drop = flake.speed() * dt;
    stride.setX(drop * SLANT);
    stride.setY(-drop);
    float x = at.x() + drop * SLANT;
    float y = at.y() - drop;
    at.setX(x > Simulation.WIDTH ? x - Simulation.WIDTH : x);
    at.setY(y < 0 ? y + Simulation.HEIGHT : y);
  }
}
