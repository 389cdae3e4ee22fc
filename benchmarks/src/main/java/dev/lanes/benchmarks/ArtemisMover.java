package dev.lanes.benchmarks;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;

/** artemis-odb, with the system's own loop over ids, as its bytecode optimiser would write it. */
public final class ArtemisMover implements Mover {
  /** Public, since artemis-odb makes components by reflection. */
  public static final class Place extends Component {
    float x;
    float y;
  }

  /** Public, since artemis-odb makes components by reflection. */
  public static final class Speed extends Component {
    float x;
    float y;
  }

  @SuppressWarnings("NullAway.Init") // artemis-odb injects the mappers
  private static final class MoveSystem extends BaseEntitySystem {
    ComponentMapper<Place> places;
    ComponentMapper<Speed> speeds;

    MoveSystem() {
      super(Aspect.all(Place.class).all(Speed.class));
    }

    @Override
    protected void processSystem() {
      float dt = world.getDelta();
      IntBag entities = subscription.getEntities();
      int[] ids = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        Place place = places.get(ids[i]);
        Speed speed = speeds.get(ids[i]);
        place.x += speed.x * dt;
        place.y += speed.y * dt;
      }
    }
  }

  private final MoveSystem system = new MoveSystem();
  private final World world;
  private final int[] ids;

  ArtemisMover(int entities) {
    world = new World(new WorldConfiguration().expectedEntityCount(entities).setSystem(system));
    ids = new int[entities];
    for (int n = 0; n < entities; n++) {
      ids[n] = world.create();
      Place place = system.places.create(ids[n]);
      place.x = n;
      place.y = -n;
      Speed speed = system.speeds.create(ids[n]);
      speed.x = Mover.velocityX(n);
      speed.y = Mover.velocityY(n);
    }
  }

  @Override
  public void move(float dt) {
    world.setDelta(dt);
    world.process();
  }

  @Override
  public float[] positions() {
    float[] positions = new float[ids.length * 2];
    for (int n = 0; n < ids.length; n++) {
      Place place = system.places.get(ids[n]);
      positions[2 * n] = place.x;
      positions[2 * n + 1] = place.y;
    }
    return positions;
  }
}
