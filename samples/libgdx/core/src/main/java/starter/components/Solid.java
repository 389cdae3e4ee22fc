package starter.components;

import com.badlogic.gdx.physics.box2d.Body;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;

/** Asks for a Box2D body, which {@link starter.play.Bodies} makes and frees. */
@Component
public record Solid(
    @Field(defaultValue = "\"WALL\"") Kind kind, @Field(serializable = false) Body body) {
  public enum Kind {
    WALL,
    BOX,
    BALL,
    SENSOR
  }

  public Solid(Kind kind) {
    this(kind, null);
  }
}
