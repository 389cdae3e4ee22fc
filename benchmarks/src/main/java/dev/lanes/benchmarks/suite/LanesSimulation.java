package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.World;
import java.util.Arrays;
import java.util.List;

/** Lanes, through generated loops, accessors and a bundle. */
final class LanesSimulation extends MoverSimulation {
  private static final Sim.Burning BURNING = new Sim.Burning(Rules.BURN);
  private static final List<Class<? extends Record>> TAGS =
      List.of(
          Sim.T0.class,
          Sim.T1.class,
          Sim.T2.class,
          Sim.T3.class,
          Sim.T4.class,
          Sim.T5.class,
          Sim.T6.class,
          Sim.T7.class,
          Sim.T8.class,
          Sim.T9.class);

  private final World world = SimSchema.newWorld();
  private final Sim_MoverSpawner movers = Sim_MoverSpawner.of(world);
  private final Sim_LifeAccess lives = Sim_LifeAccess.of(world);
  private final boolean isBranchless;
  private final long[] handles;
  private long[] picked = {};

  LanesSimulation(Workload workload, int entities, boolean isBranchless) {
    super(workload, entities);
    this.isBranchless = isBranchless;
    handles = new long[entities];
    world.reserve(entities);
  }

  @Override
  void spawnAll() {
    movers.spawnBatch(entities, handles, LanesSimulation::fill);
    for (int n = 0; workload.accelerates() && n < entities / 2; n++) {
      world.add(handles[n], new Sim.Push(Rules.pushX(n), Rules.pushY(n)));
    }
    for (int n = 0; workload.hasHealth() && n < entities; n++) {
      world.add(handles[n], new Sim.Life(Rules.startingHp(n), Rules.deadFor(n)));
    }
    for (int n = 0; workload == Workload.ARCHETYPES && n < entities; n++) {
      for (int tag = 0; tag < Rules.TAGS; tag++) {
        if (Rules.hasTag(n, tag)) {
          world.addDefault(handles[n], TAGS.get(tag));
        }
      }
    }
  }

  @Override
  void flush() {
    world.update();
  }

  @Override
  void accelerate() {
    StepsSystems.accelerate(world, dt);
  }

  @Override
  void move() {
    StepsSystems.move(world, dt);
  }

  @Override
  void bounce() {
    if (isBranchless) {
      BranchlessStepsSystems.bounce(world);
    } else {
      StepsSystems.bounce(world);
    }
  }

  @Override
  void think() {
    if (isBranchless) {
      BranchlessStepsSystems.drain(world, dt);
      BranchlessStepsSystems.revive(world);
    } else {
      StepsSystems.think(world, dt);
    }
  }

  @Override
  void relax() {
    StepsSystems.relax(world, dt);
  }

  @Override
  void pick(int[] seats) {
    picked = Arrays.stream(seats).mapToLong(seat -> handles[seat]).toArray();
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      long entity = picked[i];
      lives.setHp(entity, lives.hp(entity) - Rules.HIT);
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from; seat < to; seat++) {
      world.despawn(handles[seat]);
    }
    for (int seat = from, n = first; seat < to; seat++, n++) {
      handles[seat] =
          movers.spawnBits(
              new Sim.Place(Rules.x(n), Rules.y(n)),
              new Sim.Speed(Rules.speedX(n), Rules.speedY(n)));
    }
  }

  @Override
  void ignite(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      world.add(handles[seat], BURNING);
    }
  }

  @Override
  void extinguish(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      world.remove(handles[seat], Sim.Burning.class);
    }
  }

  @Override
  int count() {
    return world.query(Sim.Place.class, Sim.Speed.class).size();
  }

  @Override
  float[] describe(int seat) {
    long entity = handles[seat];
    Sim.Place place = world.get(entity, Sim.Place.class);
    Sim.Speed speed = world.get(entity, Sim.Speed.class);
    Sim.Life life = lives.has(entity) ? lives.get(entity) : new Sim.Life(0, 0);
    float burn =
        world.has(entity, Sim.Burning.class) ? world.get(entity, Sim.Burning.class).rate() : 0;
    int tags = Rules.tagBits(tag -> world.has(entity, TAGS.get(tag)));
    return new float[] {
      place.x(), place.y(), speed.x(), speed.y(), life.hp(), life.deadFor(), burn, tags
    };
  }

  private static void fill(Sim_PlacePool places, Sim_SpeedPool speeds, int count) {
    for (int n = 0; n < count; n++) {
      places.x()[n] = Rules.x(n);
      places.y()[n] = Rules.y(n);
      speeds.x()[n] = Rules.speedX(n);
      speeds.y()[n] = Rules.speedY(n);
    }
  }
}
