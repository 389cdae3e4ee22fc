package dev.lanes.benchmarks.suite;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Dominion, with prepared compositions, and with the queries that skip the entity. Each find copies
 * a map of compositions, so its results are kept from the first frame, after which none is new.
 */
final class DominionSimulation extends MoverSimulation {
  private final Dominion dominion = createQuietly();
  private final Composition.Of2<Parts.Place, Parts.Speed> mover =
      dominion.composition().of(Parts.Place.class, Parts.Speed.class);
  private final Composition.ByAdding1AndRemoving<Parts.Burning> igniting =
      dominion.composition().byAdding1AndRemoving(Parts.Burning.class);
  private final Composition.ByRemoving extinguishing =
      dominion.composition().byRemoving(Parts.Burning.class);
  private final Entity[] handles;
  private Entity[] picked = {};
  private @Nullable Results<Results.With2<Parts.Place, Parts.Speed>> moving;
  private @Nullable Results<Results.With2<Parts.Speed, Parts.Push>> pushed;
  private @Nullable Results<Parts.Life> living;

  DominionSimulation(Workload workload, int entities) {
    super(workload, entities);
    handles = new Entity[entities];
  }

  static Dominion createQuietly() {
    System.setProperty("dominion.show-banner", "false");
    return Dominion.create();
  }

  @Override
  public void close() {
    dominion.close();
  }

  @Override
  void spawnAll() {
    for (int n = 0; n < entities; n++) {
      handles[n] =
          workload.hasOnlyMovers()
              ? spawn(n)
              : dominion.createEntity(Parts.of(workload, n, entities).toArray());
    }
  }

  @Override
  void flush() {}

  @Override
  void accelerate() {
    if (pushed == null) {
      pushed = dominion.findCompositionsWith(Parts.Speed.class, Parts.Push.class);
    }
    float step = dt;
    for (Results.With2<Parts.Speed, Parts.Push> row : pushed) {
      row.comp1().accelerate(row.comp2(), step);
    }
  }

  @Override
  void move() {
    float step = dt;
    for (Results.With2<Parts.Place, Parts.Speed> row : moving()) {
      row.comp1().move(row.comp2(), step);
    }
  }

  @Override
  void bounce() {
    for (Results.With2<Parts.Place, Parts.Speed> row : moving()) {
      row.comp2().bounce(row.comp1());
    }
  }

  @Override
  void think() {
    if (living == null) {
      living = dominion.findCompositionsWith(Parts.Life.class);
    }
    float step = dt;
    for (Parts.Life life : living) {
      life.think(step);
    }
  }

  @Override
  void relax() {
    float step = dt;
    for (Results.With2<Parts.Place, Parts.Speed> row : moving()) {
      row.comp1().relax(row.comp2(), step);
    }
  }

  @Override
  void pick(int[] seats) {
    picked = Arrays.stream(seats).mapToObj(seat -> handles[seat]).toArray(Entity[]::new);
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      picked[i].get(Parts.Life.class).hp -= Rules.HIT;
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from; seat < to; seat++) {
      dominion.deleteEntity(handles[seat]);
    }
    for (int seat = from; seat < to; seat++) {
      handles[seat] = spawn(first + seat - from);
    }
  }

  @Override
  void ignite(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      dominion.modifyEntity(igniting.withValue(handles[seat], new Parts.Burning()));
    }
  }

  @Override
  void extinguish(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      dominion.modifyEntity(extinguishing.withValue(handles[seat]));
    }
  }

  @Override
  int count() {
    return (int) moving().stream().count();
  }

  @Override
  float[] describe(int seat) {
    return Parts.describe(type -> handles[seat].has(type) ? handles[seat].get(type) : null);
  }

  private Entity spawn(int n) {
    return dominion.createPreparedEntity(
        mover.withValue(new Parts.Place().start(n), new Parts.Speed().start(n)));
  }

  private Results<Results.With2<Parts.Place, Parts.Speed>> moving() {
    if (moving == null) {
      moving = dominion.findCompositionsWith(Parts.Place.class, Parts.Speed.class);
    }
    return moving;
  }
}
