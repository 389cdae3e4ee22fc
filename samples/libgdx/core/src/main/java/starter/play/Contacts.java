package starter.play;

import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import starter.components.Touch;

/** Turns Box2D's contacts into events, which systems read once its step is over. */
record Contacts(World world) implements ContactListener {
  @Override
  public void beginContact(Contact contact) {
    Entity a = (Entity) contact.getFixtureA().getBody().getUserData();
    Entity b = (Entity) contact.getFixtureB().getBody().getUserData();
    world.send(new Touch(a, b));
    world.send(new Touch(b, a));
  }

  @Override
  public void endContact(Contact contact) {}

  @Override
  public void preSolve(Contact contact, Manifold before) {}

  @Override
  public void postSolve(Contact contact, ContactImpulse impulse) {}
}
