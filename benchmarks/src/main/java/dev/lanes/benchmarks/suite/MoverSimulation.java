package dev.lanes.benchmarks.suite;

import java.util.List;
import java.util.Random;

/**
 * A workload whose entities have a position, a velocity and little else. This decides what happens
 * to which entity, and a subclass does it.
 */
abstract class MoverSimulation extends Simulation {
  private final Runnable[] steps;
  private int pickCount;
  private int cursor;
  private int spawned;

  MoverSimulation(Workload workload, int entities) {
    super(workload, entities);
    steps = stepsOf(workload).toArray(Runnable[]::new);
  }

  @Override
  public final Simulation populate() {
    spawnAll();
    spawned = entities;
    flush();
    if (workload == Workload.RANDOM || workload == Workload.MIXED) {
      pickCount = (LEAST_PICKS + entities - 1) / entities * entities;
      pick(new Random(1).ints(pickCount, 0, entities).toArray());
    } else if (workload == Workload.MIGRATE || workload == Workload.MIGRATE_ALONE) {
      ignite(entities - entities / 200, entities);
      flush();
    }
    return this;
  }

  /** Runs a list of steps, which is how games keep their systems. */
  @Override
  public final void frame() {
    for (Runnable step : steps) {
      step.run();
    }
  }

  abstract void accelerate();

  abstract void move();

  abstract void bounce();

  abstract void think();

  /** Runs the large body. */
  abstract void relax();

  /** Keeps the handles of these seats, in this order. */
  abstract void pick(int[] seats);

  /** Damages a range of the picked entities. */
  abstract void hit(int from, int to);

  /** Despawns a range of seats, and then spawns into it, starting with this entity number. */
  abstract void replace(int from, int to, int first);

  abstract void ignite(int from, int to);

  abstract void extinguish(int from, int to);

  /** Returns how many entities the library finds that move. */
  abstract int count();

  /**
   * Returns x, y, both speeds, hp, the time dead, the burn, and the tags as bits; 0 for what it
   * lacks.
   */
  @Override
  abstract float[] describe(int seat);

  private List<Runnable> stepsOf(Workload chosen) {
    return switch (chosen) {
      case MOVE, ARCHETYPES -> List.of(this::move);
      case PHYSICS -> List.of(this::accelerate, this::move);
      case BOUNCE -> List.of(this::accelerate, this::move, this::bounce);
      case AI -> List.of(this::think);
      case RANDOM -> List.of(this::hitSome);
      case CHURN -> List.of(this::churn, this::flush, this::move);
      case MIXED -> List.of(this::accelerate, this::move, this::think, this::hitSome);
      case MIGRATE -> List.of(this::migrate, this::flush, this::move);
      case CHURN_ALONE -> List.of(this::churn, this::flush);
      case MIGRATE_ALONE -> List.of(this::migrate, this::flush);
      case LARGE_BODY -> List.of(this::relax);
      default -> throw new IllegalArgumentException(chosen + " is a skirmish.");
    };
  }

  private void hitSome() {
    hit(cursor, cursor + entities / 50);
    cursor = (cursor + entities / 50) % pickCount;
  }

  private void churn() {
    int count = entities / 100;
    replace(cursor, cursor + count, spawned);
    spawned += count;
    cursor = (cursor + count) % entities;
  }

  private void migrate() {
    int count = entities / 200;
    int previous = (cursor + entities - count) % entities;
    ignite(cursor, cursor + count);
    extinguish(previous, previous + count);
    cursor = (cursor + count) % entities;
  }
}
