package starter.play;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import starter.components.Position;
import starter.components.Size;
import starter.components.Solid;
import starter.components.SolidAccess;

/** Keeps one Box2D body for each solid entity, however entities come and go. */
public final class Bodies implements Disposable {
  /** Box2D aborts the process on a box with no area. */
  private static final float LEAST_SIZE = 0.05f;

  private static final float GROUND_REACH = 0.1f;

  private final com.badlogic.gdx.physics.box2d.World box2d =
      new com.badlogic.gdx.physics.box2d.World(new Vector2(0, -25), true);
  private final World world;
  private final Query embodied;
  private final SolidAccess solids;
  private boolean foundGround;

  Bodies(World world) {
    this.world = world;
    embodied = world.query(Solid.class, Position.class, Size.class);
    solids = SolidAccess.of(world);
    box2d.setContactListener(new Contacts(world));
    world.observers().onEnter(embodied, this::create);
    world.observers().onExit(embodied, this::free);
    world.observers().onRestore(this::rebuild);
  }

  /** Returns how many bodies Box2D holds. */
  public int count() {
    return box2d.getBodyCount();
  }

  @Override
  public void dispose() {
    box2d.dispose();
  }

  void step(float dt) {
    box2d.step(dt, 8, 3);
  }

  boolean hasGroundUnder(float x, float y, float height) {
    foundGround = false;
    box2d.rayCast(
        (fixture, point, normal, fraction) -> {
          foundGround |= !fixture.isSensor();
          return 1;
        },
        x,
        y,
        x,
        y - Math.max(0, height) / 2 - GROUND_REACH);
    return foundGround;
  }

  private void create(Entity entity) {
    Solid.Kind kind = solids.kind(entity);
    Position at = world.get(entity, Position.class);
    BodyDef definition = new BodyDef();
    boolean moves = kind == Solid.Kind.BOX || kind == Solid.Kind.BALL;
    definition.type = moves ? BodyDef.BodyType.DynamicBody : BodyDef.BodyType.StaticBody;
    definition.position.set(at.x(), at.y());
    definition.angle = at.angle();
    Body body = box2d.createBody(definition);
    body.setUserData(entity);

    Shape shape = shapeOf(kind, world.get(entity, Size.class));
    Fixture fixture = body.createFixture(shape, 1);
    shape.dispose();
    fixture.setFriction(0.6f);
    fixture.setSensor(kind == Solid.Kind.SENSOR);
    solids.setBody(entity, body);
  }

  private void free(Entity entity) {
    box2d.destroyBody(solids.body(entity));
    solids.setBody(entity, null);
  }

  /** A load or a rewind replaces every entity at once, so only Box2D still knows the old bodies. */
  private void rebuild() {
    Array<Body> old = new Array<>();
    box2d.getBodies(old);
    old.forEach(box2d::destroyBody);
    embodied.forEach(this::create);
  }

  private static Shape shapeOf(Solid.Kind kind, Size size) {
    float halfWidth = Math.max(LEAST_SIZE, size.width()) / 2;
    if (kind == Solid.Kind.BALL) {
      CircleShape circle = new CircleShape();
      circle.setRadius(halfWidth);
      return circle;
    }
    PolygonShape box = new PolygonShape();
    box.setAsBox(halfWidth, Math.max(LEAST_SIZE, size.height()) / 2);
    return box;
  }
}
