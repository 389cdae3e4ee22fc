package dev.lanes.benchmarks.suite;

import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;

/** Lanes, through generated loops and accessors. */
final class LanesSkirmish extends Skirmish {
  private static final Army.Burning BURNING = new Army.Burning(Rules.BURN);
  private static final Army.Chilled CHILLED = new Army.Chilled(SkirmishRules.CHILL);

  private final World world = ArmySchema.newWorld();
  private final Query moving = world.query(Sim.Place.class, Sim.Speed.class);
  private final Sim_PlaceAccess places = Sim_PlaceAccess.of(world);
  private final Sim_SpeedAccess speeds = Sim_SpeedAccess.of(world);
  private final Army_BurningAccess burnings = Army_BurningAccess.of(world);
  private final Army_ChilledAccess chills = Army_ChilledAccess.of(world);
  private final long[] handles;

  LanesSkirmish(Workload workload, int entities) {
    super(workload, entities);
    handles = new long[entities];
    world.reserve(entities);
  }

  @Override
  void spawnAll() {
    for (int seat = 0; seat < entities; seat++) {
      Recruit recruit = Recruit.of(seat, entities);
      handles[seat] =
          world
              .spawn(
                  new Sim.Place(recruit.x(), recruit.y()),
                  new Sim.Speed(recruit.speedX(), recruit.speedY()),
                  new Sim.Life(recruit.hp(), 0),
                  new Army.Goal(recruit.goalX(), recruit.goalY()),
                  new Army.Mind(recruit.stance(), recruit.timer(), recruit.patience()),
                  new Army.Cooldown(recruit.cooldown(), seat),
                  new Army.Target(null),
                  new Army.Heading(0, 0))
              .bits();
    }
  }

  @Override
  void flush() {
    world.update();
  }

  @Override
  void setTarget(int seat, int targetSeat) {
    Army_TargetAccess.of(world).setEnemy(handles[seat], handles[targetSeat]);
  }

  @Override
  void steer() {
    TacticsSystems.steer(world, dt);
  }

  @Override
  void decide() {
    TacticsSystems.decide(world, dt);
  }

  @Override
  void countDown() {
    TacticsSystems.countDown(world, alarms, dt);
  }

  @Override
  void setPlace(int seat, float x, float y) {
    places.setX(handles[seat], x);
    places.setY(handles[seat], y);
  }

  @Override
  void aim() {
    TacticsSystems.aim(world);
  }

  @Override
  void visit() {
    float step = dt;
    moving.forEachBits(
        unit -> {
          places.setX(unit, places.x(unit) + speeds.x(unit) * step);
          places.setY(unit, places.y(unit) + speeds.y(unit) * step);
        });
  }

  @Override
  void toggleBurning(int seat) {
    long unit = handles[seat];
    if (burnings.has(unit)) {
      world.remove(unit, Army.Burning.class);
    } else {
      world.add(unit, BURNING);
    }
  }

  @Override
  void toggleChilled(int seat) {
    long unit = handles[seat];
    if (chills.has(unit)) {
      world.remove(unit, Army.Chilled.class);
    } else {
      world.add(unit, CHILLED);
    }
  }

  @Override
  void burn() {
    TacticsSystems.burn(world, dt);
  }

  @Override
  UnitState state(int seat) {
    long unit = handles[seat];
    Army.Mind mind = world.get(unit, Army.Mind.class);
    Army.Heading heading = world.get(unit, Army.Heading.class);
    return new UnitState(
        places.x(unit),
        places.y(unit),
        speeds.x(unit),
        speeds.y(unit),
        world.get(unit, Sim.Life.class).hp(),
        mind.stance(),
        mind.timer(),
        world.get(unit, Army.Cooldown.class).left(),
        heading.x(),
        heading.y(),
        burnings.has(unit) ? burnings.rate(unit) : 0,
        chills.has(unit) ? chills.slowing(unit) : 0);
  }

  long checksum() {
    return world.checksum();
  }
}
