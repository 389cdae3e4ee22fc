package starter.play;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import starter.components.PositionRef;
import starter.components.PositionView;
import starter.components.Size;
import starter.components.SolidView;
import starter.components.StrideRef;
import starter.components.VelocityRef;
import starter.components.VelocityView;

/** Copies components to bodies before Box2D's step, and back after it. */
final class Physics {
  private Physics() {}

  /** Writes only what a system or the inspector changed, since a write may wake the body. */
  @ForEach(with = Size.class)
  static void toBody(SolidView solid, PositionView at, @Maybe VelocityView velocity) {
    Body body = solid.body();
    if (!body.getPosition().epsilonEquals(at.x(), at.y(), 0) || body.getAngle() != at.angle()) {
      body.setTransform(at.x(), at.y(), at.angle());
      body.setAwake(true);
    }
    if (velocity == null) {
      return;
    }
    if (!body.getLinearVelocity().epsilonEquals(velocity.x(), velocity.y(), 0)
        || body.getAngularVelocity() != velocity.spin()) {
      body.setLinearVelocity(velocity.x(), velocity.y());
      body.setAngularVelocity(velocity.spin());
    }
  }

  @ForEach(with = Size.class)
  static void fromBody(
      SolidView solid, PositionRef at, @Maybe StrideRef stride, @Maybe VelocityRef velocity) {
    Body body = solid.body();
    Vector2 centre = body.getPosition();
    if (stride != null) {
      stride.setX(centre.x - at.x());
      stride.setY(centre.y - at.y());
      stride.setAngle(body.getAngle() - at.angle());
    }
    at.setX(centre.x);
    at.setY(centre.y);
    at.setAngle(body.getAngle());

    if (velocity != null) {
      Vector2 linear = body.getLinearVelocity();
      velocity.setX(linear.x);
      velocity.setY(linear.y);
      velocity.setSpin(body.getAngularVelocity());
    }
  }
}
