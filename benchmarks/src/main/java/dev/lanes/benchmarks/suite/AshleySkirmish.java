package dev.lanes.benchmarks.suite;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;

/** Ashley, in the form of {@link AshleySimulation}. */
final class AshleySkirmish extends Skirmish {
  private static final class Target extends Parts.Part {
    Entity enemy;

    Target(Entity enemy) {
      this.enemy = enemy;
    }
  }

  private static final ComponentMapper<Parts.Place> PLACES =
      ComponentMapper.getFor(Parts.Place.class);
  private static final ComponentMapper<Parts.Speed> SPEEDS =
      ComponentMapper.getFor(Parts.Speed.class);
  private static final ComponentMapper<Parts.Life> LIVES = ComponentMapper.getFor(Parts.Life.class);
  private static final ComponentMapper<UnitParts.Goal> GOALS =
      ComponentMapper.getFor(UnitParts.Goal.class);
  private static final ComponentMapper<UnitParts.Mind> MINDS =
      ComponentMapper.getFor(UnitParts.Mind.class);
  private static final ComponentMapper<UnitParts.Cooldown> COOLDOWNS =
      ComponentMapper.getFor(UnitParts.Cooldown.class);
  private static final ComponentMapper<Target> TARGETS = ComponentMapper.getFor(Target.class);
  private static final ComponentMapper<UnitParts.Heading> HEADINGS =
      ComponentMapper.getFor(UnitParts.Heading.class);
  private static final ComponentMapper<Parts.Burning> BURNINGS =
      ComponentMapper.getFor(Parts.Burning.class);
  private static final ComponentMapper<UnitParts.Chilled> CHILLS =
      ComponentMapper.getFor(UnitParts.Chilled.class);

  private final Engine engine = new Engine();
  private final Entity[] handles = new Entity[entities];

  /** Each family slows structural changes, so there is only the one that the workload needs. */
  private final ImmutableArray<Entity> matching = engine.getEntitiesFor(familyOf(workload).get());

  AshleySkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void spawnAll() {
    for (int seat = 0; seat < entities; seat++) {
      Entity unit = new Entity();
      UnitParts.Kit kit = new UnitParts.Kit().start(seat, entities);
      unit.add(kit.place())
          .add(kit.speed())
          .add(kit.life())
          .add(kit.goal())
          .add(kit.mind())
          .add(kit.cooldown())
          .add(kit.heading())
          .add(new Target(unit));
      engine.addEntity(unit);
      handles[seat] = unit;
    }
  }

  @Override
  void flush() {}

  @Override
  void setTarget(int seat, int targetSeat) {
    TARGETS.get(handles[seat]).enemy = handles[targetSeat];
  }

  @Override
  void steer() {
    float step = dt;
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      ObjectTactics.steer(PLACES.get(unit), SPEEDS.get(unit), GOALS.get(unit), step);
    }
  }

  @Override
  void decide() {
    float step = dt;
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      ObjectTactics.decide(MINDS.get(unit), LIVES.get(unit), step);
    }
  }

  @Override
  void countDown() {
    float step = dt;
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      ObjectTactics.countDown(COOLDOWNS.get(unit), alarms, step);
    }
  }

  @Override
  void setPlace(int seat, float x, float y) {
    Parts.Place place = PLACES.get(handles[seat]);
    place.x = x;
    place.y = y;
  }

  @Override
  void aim() {
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      ObjectTactics.aim(PLACES.get(unit), HEADINGS.get(unit), PLACES.get(TARGETS.get(unit).enemy));
    }
  }

  @Override
  void visit() {
    float step = dt;
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      PLACES.get(unit).move(SPEEDS.get(unit), step);
    }
  }

  @Override
  void toggleBurning(int seat) {
    Entity unit = handles[seat];
    if (BURNINGS.has(unit)) {
      unit.remove(Parts.Burning.class);
    } else {
      unit.add(new Parts.Burning());
    }
  }

  @Override
  void toggleChilled(int seat) {
    Entity unit = handles[seat];
    if (CHILLS.has(unit)) {
      unit.remove(UnitParts.Chilled.class);
    } else {
      unit.add(new UnitParts.Chilled());
    }
  }

  @Override
  void burn() {
    float step = dt;
    for (int i = 0, size = matching.size(); i < size; i++) {
      Entity unit = matching.get(i);
      ObjectTactics.burn(LIVES.get(unit), BURNINGS.get(unit), step);
    }
  }

  @Override
  UnitState state(int seat) {
    Entity unit = handles[seat];
    return kit(unit).state(BURNINGS.get(unit), CHILLS.get(unit));
  }

  private static UnitParts.Kit kit(Entity unit) {
    return new UnitParts.Kit(
        PLACES.get(unit),
        SPEEDS.get(unit),
        LIVES.get(unit),
        GOALS.get(unit),
        MINDS.get(unit),
        COOLDOWNS.get(unit),
        HEADINGS.get(unit));
  }

  private static Family.Builder familyOf(Workload workload) {
    return switch (workload) {
      case STEER -> Family.all(Parts.Place.class, Parts.Speed.class, UnitParts.Goal.class);
      case STATES -> Family.all(UnitParts.Mind.class, Parts.Life.class);
      case COUNTDOWN -> Family.all(UnitParts.Cooldown.class);
      case AIM -> Family.all(Parts.Place.class, UnitParts.Heading.class, Target.class);
      case VISIT -> Family.all(Parts.Place.class, Parts.Speed.class);
      case EFFECTS ->
          Family.all(Parts.Life.class, Parts.Burning.class).exclude(UnitParts.Chilled.class);
      default -> throw new IllegalArgumentException(workload + " is no skirmish.");
    };
  }
}
