package dev.lanes.benchmarks.suite;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import org.jspecify.annotations.Nullable;

/** Dominion, in the form of {@link DominionSimulation}. */
final class DominionSkirmish extends Skirmish {
  @SuppressWarnings("NullAway.Init") // set once every unit exists
  private static final class Target {
    Entity enemy;
  }

  private final Dominion dominion = DominionSimulation.createQuietly();
  private final Composition.ByAdding1AndRemoving<Parts.Burning> igniting =
      dominion.composition().byAdding1AndRemoving(Parts.Burning.class);
  private final Composition.ByRemoving extinguishing =
      dominion.composition().byRemoving(Parts.Burning.class);
  private final Composition.ByAdding1AndRemoving<UnitParts.Chilled> chilling =
      dominion.composition().byAdding1AndRemoving(UnitParts.Chilled.class);
  private final Composition.ByRemoving thawing =
      dominion.composition().byRemoving(UnitParts.Chilled.class);
  private final Entity[] handles = new Entity[entities];
  private @Nullable Results<Results.With3<Parts.Place, Parts.Speed, UnitParts.Goal>> steering;
  private @Nullable Results<Results.With2<UnitParts.Mind, Parts.Life>> deciding;
  private @Nullable Results<UnitParts.Cooldown> counting;
  private @Nullable Results<Results.With3<Parts.Place, UnitParts.Heading, Target>> aiming;
  private @Nullable Results<Results.With2<Parts.Place, Parts.Speed>> moving;
  private @Nullable Results<Results.With2<Parts.Life, Parts.Burning>> burning;

  DominionSkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  public void close() {
    dominion.close();
  }

  @Override
  void spawnAll() {
    for (int seat = 0; seat < entities; seat++) {
      UnitParts.Kit kit = new UnitParts.Kit().start(seat, entities);
      handles[seat] =
          dominion.createEntity(
              kit.place(),
              kit.speed(),
              kit.life(),
              kit.goal(),
              kit.mind(),
              kit.cooldown(),
              kit.heading(),
              new Target());
    }
  }

  @Override
  void flush() {}

  @Override
  void setTarget(int seat, int targetSeat) {
    handles[seat].get(Target.class).enemy = handles[targetSeat];
  }

  @Override
  void steer() {
    if (steering == null) {
      steering =
          dominion.findCompositionsWith(Parts.Place.class, Parts.Speed.class, UnitParts.Goal.class);
    }
    float step = dt;
    for (Results.With3<Parts.Place, Parts.Speed, UnitParts.Goal> row : steering) {
      ObjectTactics.steer(row.comp1(), row.comp2(), row.comp3(), step);
    }
  }

  @Override
  void decide() {
    if (deciding == null) {
      deciding = dominion.findCompositionsWith(UnitParts.Mind.class, Parts.Life.class);
    }
    float step = dt;
    for (Results.With2<UnitParts.Mind, Parts.Life> row : deciding) {
      ObjectTactics.decide(row.comp1(), row.comp2(), step);
    }
  }

  @Override
  void countDown() {
    if (counting == null) {
      counting = dominion.findCompositionsWith(UnitParts.Cooldown.class);
    }
    float step = dt;
    for (UnitParts.Cooldown cooldown : counting) {
      ObjectTactics.countDown(cooldown, alarms, step);
    }
  }

  @Override
  void setPlace(int seat, float x, float y) {
    Parts.Place place = handles[seat].get(Parts.Place.class);
    place.x = x;
    place.y = y;
  }

  @Override
  void aim() {
    if (aiming == null) {
      aiming =
          dominion.findCompositionsWith(Parts.Place.class, UnitParts.Heading.class, Target.class);
    }
    for (Results.With3<Parts.Place, UnitParts.Heading, Target> row : aiming) {
      ObjectTactics.aim(row.comp1(), row.comp2(), row.comp3().enemy.get(Parts.Place.class));
    }
  }

  @Override
  void visit() {
    if (moving == null) {
      moving = dominion.findCompositionsWith(Parts.Place.class, Parts.Speed.class);
    }
    float step = dt;
    for (Results.With2<Parts.Place, Parts.Speed> row : moving) {
      row.comp1().move(row.comp2(), step);
    }
  }

  @Override
  void toggleBurning(int seat) {
    Entity unit = handles[seat];
    if (unit.has(Parts.Burning.class)) {
      dominion.modifyEntity(extinguishing.withValue(unit));
    } else {
      dominion.modifyEntity(igniting.withValue(unit, new Parts.Burning()));
    }
  }

  @Override
  void toggleChilled(int seat) {
    Entity unit = handles[seat];
    if (unit.has(UnitParts.Chilled.class)) {
      dominion.modifyEntity(thawing.withValue(unit));
    } else {
      dominion.modifyEntity(chilling.withValue(unit, new UnitParts.Chilled()));
    }
  }

  @Override
  void burn() {
    if (burning == null) {
      burning =
          dominion
              .findCompositionsWith(Parts.Life.class, Parts.Burning.class)
              .without(UnitParts.Chilled.class);
    }
    float step = dt;
    for (Results.With2<Parts.Life, Parts.Burning> row : burning) {
      ObjectTactics.burn(row.comp1(), row.comp2(), step);
    }
  }

  @Override
  UnitState state(int seat) {
    Entity unit = handles[seat];
    return kit(unit).state(unit.get(Parts.Burning.class), unit.get(UnitParts.Chilled.class));
  }

  private static UnitParts.Kit kit(Entity unit) {
    return new UnitParts.Kit(
        unit.get(Parts.Place.class),
        unit.get(Parts.Speed.class),
        unit.get(Parts.Life.class),
        unit.get(UnitParts.Goal.class),
        unit.get(UnitParts.Mind.class),
        unit.get(UnitParts.Cooldown.class),
        unit.get(UnitParts.Heading.class));
  }
}
