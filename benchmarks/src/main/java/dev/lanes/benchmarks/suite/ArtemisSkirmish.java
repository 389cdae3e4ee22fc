package dev.lanes.benchmarks.suite;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.List;

/** artemis-odb, in the form of {@link ArtemisSimulation}. */
final class ArtemisSkirmish extends Skirmish {
  /** The unit to aim at. It is public, since artemis-odb makes it by reflection. */
  public static final class Target extends Parts.Part {
    int enemy;
  }

  private final World world = new World(new WorldConfiguration().expectedEntityCount(entities));
  private final ComponentMapper<Parts.Place> places = world.getMapper(Parts.Place.class);
  private final ComponentMapper<Parts.Speed> speeds = world.getMapper(Parts.Speed.class);
  private final ComponentMapper<Parts.Life> lives = world.getMapper(Parts.Life.class);
  private final ComponentMapper<UnitParts.Goal> goals = world.getMapper(UnitParts.Goal.class);
  private final ComponentMapper<UnitParts.Mind> minds = world.getMapper(UnitParts.Mind.class);
  private final ComponentMapper<UnitParts.Cooldown> cooldowns =
      world.getMapper(UnitParts.Cooldown.class);
  private final ComponentMapper<Target> targets = world.getMapper(Target.class);
  private final ComponentMapper<UnitParts.Heading> headings =
      world.getMapper(UnitParts.Heading.class);
  private final ComponentMapper<Parts.Burning> burnings = world.getMapper(Parts.Burning.class);
  private final ComponentMapper<UnitParts.Chilled> chills =
      world.getMapper(UnitParts.Chilled.class);
  private final int[] ids = new int[entities];

  /**
   * Each subscription slows structural changes, so there is only the one that the workload needs.
   */
  private final EntitySubscription matching =
      world.getAspectSubscriptionManager().get(aspectOf(workload));

  ArtemisSkirmish(Workload workload, int entities) {
    super(workload, entities);
  }

  @Override
  void spawnAll() {
    Archetype whole =
        new ArchetypeBuilder()
            .add(Parts.Place.class)
            .add(Parts.Speed.class)
            .add(Parts.Life.class)
            .add(UnitParts.Goal.class)
            .add(UnitParts.Mind.class)
            .add(UnitParts.Cooldown.class)
            .add(UnitParts.Heading.class)
            .add(Target.class)
            .build(world);
    for (int seat = 0; seat < entities; seat++) {
      ids[seat] = world.create(whole);
      kit(ids[seat]).start(seat, entities);
    }
  }

  @Override
  void flush() {
    world.process();
  }

  @Override
  void setTarget(int seat, int targetSeat) {
    targets.get(ids[seat]).enemy = ids[targetSeat];
  }

  @Override
  void steer() {
    float step = dt;
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      ObjectTactics.steer(places.get(unit), speeds.get(unit), goals.get(unit), step);
    }
  }

  @Override
  void decide() {
    float step = dt;
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      ObjectTactics.decide(minds.get(unit), lives.get(unit), step);
    }
  }

  @Override
  void countDown() {
    float step = dt;
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      ObjectTactics.countDown(cooldowns.get(unit), alarms, step);
    }
  }

  @Override
  void setPlace(int seat, float x, float y) {
    Parts.Place place = places.get(ids[seat]);
    place.x = x;
    place.y = y;
  }

  @Override
  void aim() {
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      ObjectTactics.aim(places.get(unit), headings.get(unit), places.get(targets.get(unit).enemy));
    }
  }

  @Override
  void visit() {
    float step = dt;
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      places.get(unit).move(speeds.get(unit), step);
    }
  }

  @Override
  void toggleBurning(int seat) {
    int unit = ids[seat];
    if (burnings.has(unit)) {
      burnings.remove(unit);
    } else {
      burnings.create(unit).rate = Rules.BURN;
    }
  }

  @Override
  void toggleChilled(int seat) {
    int unit = ids[seat];
    if (chills.has(unit)) {
      chills.remove(unit);
    } else {
      chills.create(unit).slowing = SkirmishRules.CHILL;
    }
  }

  @Override
  void burn() {
    float step = dt;
    IntBag matches = matching.getEntities();
    int[] found = matches.getData();
    for (int i = 0, size = matches.size(); i < size; i++) {
      int unit = found[i];
      ObjectTactics.burn(lives.get(unit), burnings.get(unit), step);
    }
  }

  @Override
  UnitState state(int seat) {
    int unit = ids[seat];
    return kit(unit).state(burnings.get(unit), chills.get(unit));
  }

  private UnitParts.Kit kit(int unit) {
    return new UnitParts.Kit(
        places.get(unit),
        speeds.get(unit),
        lives.get(unit),
        goals.get(unit),
        minds.get(unit),
        cooldowns.get(unit),
        headings.get(unit));
  }

  private static Aspect.Builder aspectOf(Workload workload) {
    return switch (workload) {
      case STEER -> Aspect.all(List.of(Parts.Place.class, Parts.Speed.class, UnitParts.Goal.class));
      case STATES -> Aspect.all(List.of(UnitParts.Mind.class, Parts.Life.class));
      case COUNTDOWN -> Aspect.all(List.of(UnitParts.Cooldown.class));
      case AIM -> Aspect.all(List.of(Parts.Place.class, UnitParts.Heading.class, Target.class));
      case VISIT -> Aspect.all(List.of(Parts.Place.class, Parts.Speed.class));
      case EFFECTS ->
          Aspect.all(List.of(Parts.Life.class, Parts.Burning.class))
              .exclude(List.of(UnitParts.Chilled.class));
      default -> throw new IllegalArgumentException(workload + " is no skirmish.");
    };
  }
}
