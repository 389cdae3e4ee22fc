package dev.lanes.benchmarks.suite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A workload that is one of a game's ordinary systems, over <i>units</i> of eight components. This
 * decides what happens to which unit, and a subclass does it.
 */
abstract class Skirmish extends Simulation {
  final Alarms alarms;

  private final Runnable step;

  /** For each change of effect, twice the seat, plus 1 if it is the chill. */
  private int[] toggles = {};

  private int cursor;

  Skirmish(Workload workload, int entities) {
    super(workload, entities);
    alarms = new Alarms(entities);
    step =
        switch (workload) {
          case STEER -> this::steer;
          case STATES -> this::decide;
          case COUNTDOWN -> this::countDown;
          case AIM -> this::moveOneAndAim;
          case VISIT -> this::visit;
          case EFFECTS -> this::toggleSomeAndBurn;
          default -> throw new IllegalArgumentException(workload + " is no skirmish.");
        };
  }

  @Override
  public final Simulation populate() {
    spawnAll();
    flush();
    for (int seat = 0; seat < entities; seat++) {
      setTarget(seat, Recruit.of(seat, entities).target());
    }
    if (workload == Workload.EFFECTS) {
      prepareEffects();
    }
    return this;
  }

  @Override
  public final void frame() {
    step.run();
  }

  abstract void setTarget(int seat, int targetSeat);

  abstract void steer();

  /** Runs the state machine. */
  abstract void decide();

  abstract void countDown();

  abstract void setPlace(int seat, float x, float y);

  abstract void aim();

  /** Moves every unit. */
  abstract void visit();

  /** Adds the effect if the unit lacks it, and otherwise removes it. */
  abstract void toggleBurning(int seat);

  abstract void toggleChilled(int seat);

  /** Hurts the units that are burning and not chilled. */
  abstract void burn();

  abstract UnitState state(int seat);

  @Override
  @SuppressWarnings("EnumOrdinal") // it is only compared
  final float[] describe(int seat) {
    UnitState unit = state(seat);
    return new float[] {
      unit.x(), unit.y(), unit.speedX(), unit.speedY(), unit.hp(), unit.stance().ordinal(),
      unit.timer(), unit.cooldown(), unit.headingX(), unit.headingY(), unit.burn(), unit.chill(),
      alarms.rings(seat)
    };
  }

  /** Gives each effect to half of the units, as in the long run, and plans the changes. */
  private void prepareEffects() {
    Random random = new Random(1);
    for (int seat = 0; seat < entities; seat++) {
      if (random.nextBoolean()) {
        toggleBurning(seat);
      }
      if (random.nextBoolean()) {
        toggleChilled(seat);
      }
    }
    flush();
    // Shuffles of all the seats, so that no frame picks a unit twice.
    List<Integer> seats = new ArrayList<>(IntStream.range(0, entities).boxed().toList());
    toggles = new int[(LEAST_PICKS + entities - 1) / entities * entities];
    for (int i = 0; i < toggles.length; i++) {
      if (i % entities == 0) {
        Collections.shuffle(seats, random);
      }
      toggles[i] = 2 * seats.get(i % entities) + random.nextInt(2);
    }
  }

  /** Moving one unit keeps the answers changing, and adds next to nothing to the time. */
  private void moveOneAndAim() {
    setPlace(cursor % entities, Rules.x(cursor), Rules.y(cursor));
    cursor = (cursor + 1) & Integer.MAX_VALUE;
    aim();
  }

  private void toggleSomeAndBurn() {
    int end = cursor + entities / 10;
    for (int i = cursor; i < end; i++) {
      int seat = toggles[i] >> 1;
      if ((toggles[i] & 1) == 0) {
        toggleBurning(seat);
      } else {
        toggleChilled(seat);
      }
    }
    cursor = end % toggles.length;
    flush();
    burn();
  }
}
