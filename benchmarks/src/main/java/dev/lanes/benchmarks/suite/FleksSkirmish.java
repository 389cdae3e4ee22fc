package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.collection.MutableEntityBag;

/** Fleks, in the form of {@link FleksSimulation}. */
final class FleksSkirmish extends Skirmish {
  private static final class Target implements Component<Target> {
    static final Fleks.Type<Target> TYPE = new Fleks.Type<>(Target[]::new);

    Entity enemy;

    Target(Entity enemy) {
      this.enemy = enemy;
    }

    @Override
    public ComponentType<Target> type() {
      return TYPE;
    }
  }

  private final Fleks fleks = new Fleks(entities);
  private final Entity[] handles = new Entity[entities];

  /** Each family slows structural changes, so there is only the one that the workload needs. */
  private final Family matching = fleks.world.family(familyOf(workload));

  FleksSkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void spawnAll() {
    for (int seat = 0; seat < entities; seat++) {
      Entity unit = fleks.beginSpawn();
      UnitParts.Kit kit = new UnitParts.Kit().start(seat, entities);
      fleks.add(unit, Parts.Place.TYPE, kit.place());
      fleks.add(unit, Parts.Speed.TYPE, kit.speed());
      fleks.add(unit, Parts.Life.TYPE, kit.life());
      fleks.add(unit, UnitParts.Goal.TYPE, kit.goal());
      fleks.add(unit, UnitParts.Mind.TYPE, kit.mind());
      fleks.add(unit, UnitParts.Cooldown.TYPE, kit.cooldown());
      fleks.add(unit, UnitParts.Heading.TYPE, kit.heading());
      fleks.add(unit, Target.TYPE, new Target(unit));
      fleks.endSpawn(unit);
      handles[seat] = unit;
    }
  }

  @Override
  void flush() {}

  @Override
  void setTarget(int seat, int targetSeat) {
    fleks.get(handles[seat], Target.TYPE).enemy = handles[targetSeat];
  }

  @Override
  void steer() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      ObjectTactics.steer(
          fleks.get(unit, Parts.Place.TYPE),
          fleks.get(unit, Parts.Speed.TYPE),
          fleks.get(unit, UnitParts.Goal.TYPE),
          step);
    }
    fleks.endLoop(matching);
  }

  @Override
  void decide() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      ObjectTactics.decide(
          fleks.get(unit, UnitParts.Mind.TYPE), fleks.get(unit, Parts.Life.TYPE), step);
    }
    fleks.endLoop(matching);
  }

  @Override
  void countDown() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      ObjectTactics.countDown(fleks.get(unit, UnitParts.Cooldown.TYPE), alarms, step);
    }
    fleks.endLoop(matching);
  }

  @Override
  void setPlace(int seat, float x, float y) {
    Parts.Place place = fleks.get(handles[seat], Parts.Place.TYPE);
    place.x = x;
    place.y = y;
  }

  @Override
  void aim() {
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      ObjectTactics.aim(
          fleks.get(unit, Parts.Place.TYPE),
          fleks.get(unit, UnitParts.Heading.TYPE),
          fleks.get(fleks.get(unit, Target.TYPE).enemy, Parts.Place.TYPE));
    }
    fleks.endLoop(matching);
  }

  @Override
  void visit() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      fleks.get(unit, Parts.Place.TYPE).move(fleks.get(unit, Parts.Speed.TYPE), step);
    }
    fleks.endLoop(matching);
  }

  @Override
  void toggleBurning(int seat) {
    Entity unit = handles[seat];
    fleks.beginChange(unit);
    if (fleks.world.has(unit, Parts.Burning.TYPE)) {
      fleks.remove(unit, Parts.Burning.TYPE);
    } else {
      fleks.add(unit, Parts.Burning.TYPE, new Parts.Burning());
    }
    fleks.endChange(unit);
  }

  @Override
  void toggleChilled(int seat) {
    Entity unit = handles[seat];
    fleks.beginChange(unit);
    if (fleks.world.has(unit, UnitParts.Chilled.TYPE)) {
      fleks.remove(unit, UnitParts.Chilled.TYPE);
    } else {
      fleks.add(unit, UnitParts.Chilled.TYPE, new UnitParts.Chilled());
    }
    fleks.endChange(unit);
  }

  @Override
  void burn() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(matching);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity unit = found.getValues()[i];
      ObjectTactics.burn(
          fleks.get(unit, Parts.Life.TYPE), fleks.get(unit, Parts.Burning.TYPE), step);
    }
    fleks.endLoop(matching);
  }

  @Override
  UnitState state(int seat) {
    Entity unit = handles[seat];
    return kit(unit)
        .state(
            fleks.holder(Parts.Burning.TYPE).getOrNull(unit),
            fleks.holder(UnitParts.Chilled.TYPE).getOrNull(unit));
  }

  private UnitParts.Kit kit(Entity unit) {
    return new UnitParts.Kit(
        fleks.get(unit, Parts.Place.TYPE),
        fleks.get(unit, Parts.Speed.TYPE),
        fleks.get(unit, Parts.Life.TYPE),
        fleks.get(unit, UnitParts.Goal.TYPE),
        fleks.get(unit, UnitParts.Mind.TYPE),
        fleks.get(unit, UnitParts.Cooldown.TYPE),
        fleks.get(unit, UnitParts.Heading.TYPE));
  }

  private static FamilyDefinition familyOf(Workload workload) {
    FamilyDefinition family = new FamilyDefinition();
    return switch (workload) {
      case STEER -> family.all(Parts.Place.TYPE, Parts.Speed.TYPE, UnitParts.Goal.TYPE);
      case STATES -> family.all(UnitParts.Mind.TYPE, Parts.Life.TYPE);
      case COUNTDOWN -> family.all(UnitParts.Cooldown.TYPE);
      case AIM -> family.all(Parts.Place.TYPE, UnitParts.Heading.TYPE, Target.TYPE);
      case VISIT -> family.all(Parts.Place.TYPE, Parts.Speed.TYPE);
      case EFFECTS -> family.all(Parts.Life.TYPE, Parts.Burning.TYPE).none(UnitParts.Chilled.TYPE);
      default -> throw new IllegalArgumentException(workload + " is no skirmish.");
    };
  }
}
