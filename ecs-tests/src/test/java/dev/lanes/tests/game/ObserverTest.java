package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Observers;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Tows;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObserverTest {
  private final World world = Space.world();
  private final Observers observers = world.observers();
  private final List<String> log = new ArrayList<>();

  @Test
  void gainsComeAfterAndLossesWhileAllCanStillBeRead() {
    observers.onSpawn(entity -> log.add("spawn " + entity.index()));
    observers.onAdd(Hull.class, entity -> log.add("add " + world.get(entity, Hull.class).hp()));
    observers.onRelate(ChildOf.class, (child, parent) -> log.add("relate"));
    observers.onDespawn(
        entity -> log.add("despawn " + entity.index() + world.sources(entity, ChildOf.class)));
    observers.onUnrelate(
        ChildOf.class,
        (child, parent) -> log.add("unrelate " + world.get(parent, Hull.class).hp()));
    observers.onRemove(
        Hull.class, entity -> log.add("remove " + world.get(entity, Hull.class).hp()));

    Entity parent = world.spawn(new Hull(1));
    world.relate(world.spawn(), new ChildOf(), parent);
    world.remove(parent, Hull.class);
    world.add(parent, new Hull(2));
    world.despawn(parent);
    assertThat(log).isEmpty();
    world.update();

    assertThat(log)
        .containsExactly(
            "spawn 0",
            "add 1",
            "spawn 1",
            "relate",
            "remove 1",
            "add 2",
            "despawn 0[Entity[1v1]]",
            "unrelate 2",
            "remove 2",
            "despawn 1[]");
  }

  @Test
  void whatObserversQueueIsAppliedBeforeUpdateReturns() {
    observers.onRemove(
        Hull.class,
        entity -> {
          int hp = world.get(entity, Hull.class).hp();
          world.spawn(hp == 0 ? new Asleep() : new Hull(hp - 1));
        });
    observers.onAdd(Hull.class, world::despawn);

    world.spawn(new Hull(30_000));
    world.update();

    assertThat(world.size()).isEqualTo(1).isEqualTo(world.query(Asleep.class).size());
  }

  @Test
  void endlessChainsAreStoppedAndLeaveTheWorldUsable() throws SaveException {
    Subscription adds = observers.onAdd(Asleep.class, entity -> world.remove(entity, Asleep.class));
    observers.onRemove(Asleep.class, entity -> world.add(entity, new Asleep()));
    Entity entity = world.spawn(new Asleep());

    assertRefused(world::update, "Observers kept queuing", entity);
    adds.close();
    world.spawn(new Asleep());
    world.update();

    assertThat(Saves.load(world.schema(), Saves.toBytes(world)).size()).isEqualTo(2);
  }

  @Test
  void exceptionsWaitUntilEveryCallAndObserverIsDone() {
    observers.onSpawn(
        entity -> {
          throw new IllegalStateException("first " + entity.index());
        });
    observers.onSpawn(entity -> world.update());
    observers.onSpawn(entity -> log.add("ran"));
    world.spawn();
    world.spawn();

    Throwable thrown = catchThrowable(world::update);

    assertThat(thrown).isInstanceOf(IllegalStateException.class).hasMessage("first 0");
    assertThat(thrown.getSuppressed()).hasSize(3);
    assertThat(thrown.getSuppressed()[0]).hasMessageContaining("from an observer");
    assertThat(log).hasSize(2);
    assertThat(world.query().size()).isEqualTo(2);
    world.update();
  }

  @Test
  void closingTakesEffectAtOnce() {
    List<Subscription> both = new ArrayList<>();
    for (String name : List.of("first", "second")) {
      both.add(
          observers.onSpawn(
              entity -> {
                log.add(name);
                both.forEach(Subscription::close);
              }));
    }

    Space.fleet(world, 3);
    both.forEach(Subscription::close);

    assertThat(log).containsExactly("first");
  }

  @Test
  void loadsShowWholeCopiesAndRestoresAreOneEvent() throws SaveException {
    List<Entity> pair = Space.fleet(world, 2);
    world.relate(pair.get(0), new Tows(1, pair.get(1)), pair.get(1));
    world.update();
    byte[] saved = Saves.toBytes(world);
    observers.onSpawn(
        entity ->
            world
                .targets(entity, Tows.class)
                .forEach(
                    target -> {
                      Entity witness = world.links(Tows.class).get(entity, target).witness();
                      log.add(witness + " " + world.get(witness, Hull.class));
                    }));
    observers.onRestore(() -> log.add("restored " + world.size()));

    Saves.loadInto(world, saved);
    world.update();
    Saves.restore(world, saved);

    assertThat(log).containsExactly("Entity[3v1] Hull[hp=1]", "restored 2");
  }
}
