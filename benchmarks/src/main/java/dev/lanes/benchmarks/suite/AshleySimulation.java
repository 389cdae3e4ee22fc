package dev.lanes.benchmarks.suite;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import java.util.Arrays;

/** Ashley, with component mappers and indexed loops over families. */
final class AshleySimulation extends MoverSimulation {
  private static final ComponentMapper<Parts.Place> PLACES =
      ComponentMapper.getFor(Parts.Place.class);
  private static final ComponentMapper<Parts.Speed> SPEEDS =
      ComponentMapper.getFor(Parts.Speed.class);
  private static final ComponentMapper<Parts.Push> PUSHES =
      ComponentMapper.getFor(Parts.Push.class);
  private static final ComponentMapper<Parts.Life> LIVES = ComponentMapper.getFor(Parts.Life.class);

  private final Engine engine = new Engine();
  private final ImmutableArray<Entity> moving =
      engine.getEntitiesFor(Family.all(Parts.Place.class, Parts.Speed.class).get());
  private final ImmutableArray<Entity> pushed;
  private final ImmutableArray<Entity> living;
  private final Entity[] handles;
  private Entity[] picked = {};

  AshleySimulation(Workload workload, int entities) {
    super(workload, entities);
    // Each family slows structural changes, so a workload has only those that it needs.
    pushed =
        workload.accelerates()
            ? engine.getEntitiesFor(Family.all(Parts.Speed.class, Parts.Push.class).get())
            : moving;
    living =
        workload.hasHealth() ? engine.getEntitiesFor(Family.all(Parts.Life.class).get()) : moving;
    handles = new Entity[entities];
  }

  @Override
  void spawnAll() {
    for (int n = 0; n < entities; n++) {
      if (workload.hasOnlyMovers()) {
        handles[n] = spawn(n);
      } else {
        handles[n] = new Entity();
        Parts.of(workload, n, entities).forEach(handles[n]::add);
        engine.addEntity(handles[n]);
      }
    }
  }

  @Override
  void flush() {}

  @Override
  void accelerate() {
    float step = dt;
    for (int i = 0, size = pushed.size(); i < size; i++) {
      Entity entity = pushed.get(i);
      SPEEDS.get(entity).accelerate(PUSHES.get(entity), step);
    }
  }

  @Override
  void move() {
    float step = dt;
    for (int i = 0, size = moving.size(); i < size; i++) {
      Entity entity = moving.get(i);
      PLACES.get(entity).move(SPEEDS.get(entity), step);
    }
  }

  @Override
  void bounce() {
    for (int i = 0, size = moving.size(); i < size; i++) {
      Entity entity = moving.get(i);
      SPEEDS.get(entity).bounce(PLACES.get(entity));
    }
  }

  @Override
  void think() {
    float step = dt;
    for (int i = 0, size = living.size(); i < size; i++) {
      LIVES.get(living.get(i)).think(step);
    }
  }

  @Override
  void relax() {
    float step = dt;
    for (int i = 0, size = moving.size(); i < size; i++) {
      Entity entity = moving.get(i);
      PLACES.get(entity).relax(SPEEDS.get(entity), step);
    }
  }

  @Override
  void pick(int[] seats) {
    picked = Arrays.stream(seats).mapToObj(seat -> handles[seat]).toArray(Entity[]::new);
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      LIVES.get(picked[i]).hp -= Rules.HIT;
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from; seat < to; seat++) {
      engine.removeEntity(handles[seat]);
    }
    for (int seat = from; seat < to; seat++) {
      handles[seat] = spawn(first + seat - from);
    }
  }

  @Override
  void ignite(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      handles[seat].add(new Parts.Burning());
    }
  }

  @Override
  void extinguish(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      handles[seat].remove(Parts.Burning.class);
    }
  }

  @Override
  int count() {
    return moving.size();
  }

  @Override
  float[] describe(int seat) {
    return Parts.describe(type -> handles[seat].getComponent(type));
  }

  private Entity spawn(int n) {
    Entity entity = new Entity().add(new Parts.Place().start(n)).add(new Parts.Speed().start(n));
    engine.addEntity(entity);
    return entity;
  }
}
