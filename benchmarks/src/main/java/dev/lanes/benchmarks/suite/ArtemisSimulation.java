package dev.lanes.benchmarks.suite;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * artemis-odb, with pooled components, an archetype, and loops over ids as its optimiser writes
 * them.
 */
final class ArtemisSimulation extends MoverSimulation {
  private final World world;
  private final ComponentMapper<Parts.Place> places;
  private final ComponentMapper<Parts.Speed> speeds;
  private final ComponentMapper<Parts.Push> pushes;
  private final ComponentMapper<Parts.Life> lives;
  private final ComponentMapper<Parts.Burning> burnings;
  private final Archetype mover;
  private final EntitySubscription moving;
  private final @Nullable EntitySubscription pushed;
  private final @Nullable EntitySubscription living;
  private final int[] ids;
  private int[] picked = {};

  ArtemisSimulation(Workload workload, int entities) {
    super(workload, entities);
    world = new World(new WorldConfiguration().expectedEntityCount(entities));
    places = world.getMapper(Parts.Place.class);
    speeds = world.getMapper(Parts.Speed.class);
    pushes = world.getMapper(Parts.Push.class);
    lives = world.getMapper(Parts.Life.class);
    burnings = world.getMapper(Parts.Burning.class);
    mover = new ArchetypeBuilder().add(Parts.Place.class).add(Parts.Speed.class).build(world);
    moving = subscribe(Aspect.all(Parts.Place.class).all(Parts.Speed.class));
    // Each subscription slows structural changes, so a workload has only those that it needs.
    pushed =
        workload.accelerates()
            ? subscribe(Aspect.all(Parts.Speed.class).all(Parts.Push.class))
            : null;
    living = workload.hasHealth() ? subscribe(Aspect.all(Parts.Life.class)) : null;
    ids = new int[entities];
  }

  @Override
  void spawnAll() {
    for (int n = 0; n < entities; n++) {
      ids[n] = spawn(n);
      if (workload.accelerates() && n < entities / 2) {
        pushes.create(ids[n]).start(n);
      }
      if (workload.hasHealth()) {
        lives.create(ids[n]).start(n);
      }
      for (int tag = 0; workload == Workload.ARCHETYPES && tag < Rules.TAGS; tag++) {
        world.getMapper(Parts.TAGS.get(tag)).set(ids[n], Rules.hasTag(n, tag));
      }
    }
  }

  @Override
  void flush() {
    world.process();
  }

  @Override
  void accelerate() {
    IntBag matches = Objects.requireNonNull(pushed).getEntities();
    int[] found = matches.getData();
    float step = dt;
    for (int i = 0, size = matches.size(); i < size; i++) {
      speeds.get(found[i]).accelerate(pushes.get(found[i]), step);
    }
  }

  @Override
  void move() {
    IntBag matches = moving.getEntities();
    int[] found = matches.getData();
    float step = dt;
    for (int i = 0, size = matches.size(); i < size; i++) {
      places.get(found[i]).move(speeds.get(found[i]), step);
    }
  }

  @Override
  void bounce() {
    IntBag matches = moving.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      speeds.get(found[i]).bounce(places.get(found[i]));
    }
  }

  @Override
  void think() {
    IntBag matches = Objects.requireNonNull(living).getEntities();
    int[] found = matches.getData();
    float step = dt;
    for (int i = 0, size = matches.size(); i < size; i++) {
      lives.get(found[i]).think(step);
    }
  }

  @Override
  void relax() {
    IntBag matches = moving.getEntities();
    int[] found = matches.getData();
    float step = dt;
    for (int i = 0, size = matches.size(); i < size; i++) {
      places.get(found[i]).relax(speeds.get(found[i]), step);
    }
  }

  @Override
  void pick(int[] seats) {
    picked = Arrays.stream(seats).map(seat -> ids[seat]).toArray();
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      lives.get(picked[i]).hp -= Rules.HIT;
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from; seat < to; seat++) {
      world.delete(ids[seat]);
    }
    for (int seat = from; seat < to; seat++) {
      ids[seat] = spawn(first + seat - from);
    }
  }

  @Override
  void ignite(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      burnings.create(ids[seat]).rate = Rules.BURN;
    }
  }

  @Override
  void extinguish(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      burnings.remove(ids[seat]);
    }
  }

  @Override
  int count() {
    return moving.getEntities().size();
  }

  @Override
  float[] describe(int seat) {
    return Parts.describe(
        type -> world.getMapper(type).has(ids[seat]) ? world.getMapper(type).get(ids[seat]) : null);
  }

  private int spawn(int n) {
    int id = world.create(mover);
    places.get(id).start(n);
    speeds.get(id).start(n);
    return id;
  }

  private EntitySubscription subscribe(Aspect.Builder aspect) {
    return world.getAspectSubscriptionManager().get(aspect);
  }
}
