package dev.lanes.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A skirmish that settled would let a long benchmark time an easier case than a short one. */
class SteadyStateTest {
  private static final int UNITS = 1000;
  private static final int FRAMES = Integer.getInteger("lanes.frames", 20_000);

  @Test
  void unitsKeepOvershootingTheirGoals() {
    List<UnitState> units = states(aged(Workload.STEER));

    assertThat(share(seat -> distanceToGoal(units.get(seat), seat) <= SkirmishRules.NEAR))
        .isBetween(0.1, 0.5);
    assertThat(share(seat -> distanceToGoal(units.get(seat), seat) < 3)).isEqualTo(1);
    assertThat(share(seat -> Math.hypot(units.get(seat).speedX(), units.get(seat).speedY()) > 1))
        .isGreaterThan(0.8);
    assertThat(units).noneMatch(unit -> isDenormal(unit.speedX()) || isDenormal(unit.speedY()));
  }

  @Test
  void stancesStayInNoOrder() {
    List<UnitState> units = states(aged(Workload.STATES));

    for (Stance stance : Stance.values()) {
      assertThat(share(seat -> units.get(seat).stance() == stance))
          .as("%s", stance)
          .isBetween(0.15, 0.4);
    }
    assertThat(share(seat -> units.get(seat).stance() == units.get((seat + 1) % UNITS).stance()))
        .isLessThan(0.33);
  }

  @Test
  void alarmsStaySpreadOverTheFrames() {
    Skirmish skirmish = aged(Workload.COUNTDOWN);
    int before = rings(skirmish);

    for (int frame = 0; frame < 500; frame++) {
      int earlier = rings(skirmish);
      skirmish.frame();
      assertThat(rings(skirmish) - earlier).isLessThan(12);
    }
    assertThat(rings(skirmish) - before).isBetween(UNITS - 10, UNITS + 10);
  }

  @Test
  void aQuarterKeepBurningWithoutAChill() {
    List<UnitState> units = states(aged(Workload.EFFECTS));

    assertThat(share(seat -> units.get(seat).burn() > 0 && units.get(seat).chill() == 0))
        .isBetween(0.2, 0.3);
    assertThat(units).allMatch(unit -> unit.hp() > 0 && unit.hp() <= Rules.FULL_HP);
  }

  private static Skirmish aged(Workload workload) {
    Skirmish skirmish = new ArraySkirmish(workload, UNITS);
    skirmish.populate();
    for (int frame = 0; frame < FRAMES; frame++) {
      skirmish.frame();
    }
    return skirmish;
  }

  private static List<UnitState> states(Skirmish skirmish) {
    return IntStream.range(0, UNITS).mapToObj(skirmish::state).toList();
  }

  private static double share(IntPredicate ofSeats) {
    return IntStream.range(0, UNITS).filter(ofSeats).count() / (double) UNITS;
  }

  private static int rings(Skirmish skirmish) {
    return IntStream.range(0, UNITS).map(skirmish.alarms::rings).sum();
  }

  private static double distanceToGoal(UnitState unit, int seat) {
    Recruit recruit = Recruit.of(seat, UNITS);
    return Math.hypot(recruit.goalX() - unit.x(), recruit.goalY() - unit.y());
  }

  private static boolean isDenormal(float value) {
    return value != 0 && Math.abs(value) < Float.MIN_NORMAL;
  }
}
