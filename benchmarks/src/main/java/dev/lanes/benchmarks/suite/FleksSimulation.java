package dev.lanes.benchmarks.suite;

import com.github.quillraven.fleks.ComponentKt;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Fleks, with inlined loops over families, and with tags that are only bits. */
final class FleksSimulation extends MoverSimulation {
  private static final List<ComponentType<Object>> TAGS =
      Stream.generate(ComponentKt::entityTagOf).limit(Rules.TAGS).toList();

  private final Fleks fleks;
  private final Family moving;
  private final Family pushed;
  private final Family living;
  private final Entity[] handles;
  private Entity[] picked = {};

  FleksSimulation(Workload workload, int entities) {
    super(workload, entities);
    fleks = new Fleks(entities);
    moving = family(Parts.Place.TYPE, Parts.Speed.TYPE);
    // Each family slows structural changes, so a workload has only those that it needs.
    pushed = workload.accelerates() ? family(Parts.Speed.TYPE, Parts.Push.TYPE) : moving;
    living = workload.hasHealth() ? family(Parts.Life.TYPE) : moving;
    handles = new Entity[entities];
  }

  @Override
  void spawnAll() {
    for (int n = 0; n < entities; n++) {
      Entity entity = beginMover(n);
      if (workload.accelerates() && n < entities / 2) {
        fleks.add(entity, Parts.Push.TYPE, new Parts.Push().start(n));
      }
      if (workload.hasHealth()) {
        fleks.add(entity, Parts.Life.TYPE, new Parts.Life().start(n));
      }
      for (int tag = 0; workload == Workload.ARCHETYPES && tag < Rules.TAGS; tag++) {
        if (Rules.hasTag(n, tag)) {
          fleks.world.getEntityService().getCreateCtx().plusAssign(entity, TAGS.get(tag));
        }
      }
      fleks.endSpawn(entity);
      handles[n] = entity;
    }
  }

  @Override
  void flush() {}

  @Override
  void accelerate() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(pushed);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity entity = found.getValues()[i];
      fleks.get(entity, Parts.Speed.TYPE).accelerate(fleks.get(entity, Parts.Push.TYPE), step);
    }
    fleks.endLoop(pushed);
  }

  @Override
  void move() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(moving);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity entity = found.getValues()[i];
      fleks.get(entity, Parts.Place.TYPE).move(fleks.get(entity, Parts.Speed.TYPE), step);
    }
    fleks.endLoop(moving);
  }

  @Override
  void bounce() {
    MutableEntityBag found = fleks.beginLoop(moving);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity entity = found.getValues()[i];
      fleks.get(entity, Parts.Speed.TYPE).bounce(fleks.get(entity, Parts.Place.TYPE));
    }
    fleks.endLoop(moving);
  }

  @Override
  void think() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(living);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity entity = found.getValues()[i];
      fleks.get(entity, Parts.Life.TYPE).think(step);
    }
    fleks.endLoop(living);
  }

  @Override
  void relax() {
    float step = dt;
    MutableEntityBag found = fleks.beginLoop(moving);
    for (int i = 0, size = found.getSize(); i < size; i++) {
      Entity entity = found.getValues()[i];
      fleks.get(entity, Parts.Place.TYPE).relax(fleks.get(entity, Parts.Speed.TYPE), step);
    }
    fleks.endLoop(moving);
  }

  @Override
  void pick(int[] seats) {
    picked = Arrays.stream(seats).mapToObj(seat -> handles[seat]).toArray(Entity[]::new);
  }

  @Override
  void hit(int from, int to) {
    for (int i = from; i < to; i++) {
      fleks.get(picked[i], Parts.Life.TYPE).hp -= Rules.HIT;
    }
  }

  @Override
  void replace(int from, int to, int first) {
    for (int seat = from; seat < to; seat++) {
      fleks.world.minusAssign(handles[seat]);
    }
    for (int seat = from; seat < to; seat++) {
      Entity entity = beginMover(first + seat - from);
      fleks.endSpawn(entity);
      handles[seat] = entity;
    }
  }

  @Override
  void ignite(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      Entity entity = handles[seat];
      fleks.beginChange(entity);
      fleks.add(entity, Parts.Burning.TYPE, new Parts.Burning());
      fleks.endChange(entity);
    }
  }

  @Override
  void extinguish(int from, int to) {
    for (int seat = from; seat < to; seat++) {
      Entity entity = handles[seat];
      fleks.beginChange(entity);
      fleks.remove(entity, Parts.Burning.TYPE);
      fleks.endChange(entity);
    }
  }

  @Override
  int count() {
    return moving.getEntities().getSize();
  }

  @Override
  float[] describe(int seat) {
    Entity entity = handles[seat];
    return Parts.describe(
        fleks.get(entity, Parts.Place.TYPE),
        fleks.get(entity, Parts.Speed.TYPE),
        fleks.holder(Parts.Life.TYPE).getOrNull(entity),
        fleks.holder(Parts.Burning.TYPE).getOrNull(entity),
        Rules.tagBits(tag -> fleks.world.has(entity, TAGS.get(tag))));
  }

  private Entity beginMover(int n) {
    Entity entity = fleks.beginSpawn();
    fleks.add(entity, Parts.Place.TYPE, new Parts.Place().start(n));
    fleks.add(entity, Parts.Speed.TYPE, new Parts.Speed().start(n));
    return entity;
  }

  private Family family(UniqueId<?>... types) {
    return fleks.world.family(new FamilyDefinition().all(types));
  }
}
