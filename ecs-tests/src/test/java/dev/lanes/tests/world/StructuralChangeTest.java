package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StructuralChangeTest {
  private final World world = GameSchema.newWorld();

  private Entity born(Record... components) {
    Entity entity = world.spawn(components);
    world.update();
    return entity;
  }

  @Test
  void aSpawnIsAliveAtOnceButReadableOnlyAfterUpdate() {
    Entity entity = world.spawn(new Position(1, 2));

    assertThat(world.isAlive(entity)).isTrue();
    assertThat(world.entities()).containsExactly(entity);
    assertThat(world.has(entity, Position.class)).isFalse();
    assertThat(world.componentsOf(entity)).isEmpty();
    assertRefused(() -> world.get(entity, Position.class), entity, "Position", "until update()");
    world.update();
    assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 2));
  }

  @Test
  void aDespawnedEntityCanBeReadUntilUpdate() {
    Entity entity = born(new Position(1, 2));
    world.despawn(entity);

    assertThat(world.isAlive(entity)).isFalse();
    assertThat(world.size()).isZero();
    assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 2));
    world.update();
    assertRefused(() -> world.get(entity, Position.class), entity, "stale");
    assertRefused(() -> world.componentsOf(entity), entity, "stale");
    assertRefused(() -> world.despawn(entity), entity, "stale", "tryDespawn");
  }

  @Test
  void noOldHandleIsAliveAfterABulkDespawnAndRespawn() {
    List<Entity> old = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      old.add(world.spawn(new Health(i)));
    }
    world.update();
    world.query().forEach(world::despawn);
    world.update();
    for (int i = 0; i < 1000; i++) {
      assertThat(world.spawn(new Health(i)).index()).isLessThan(1000);
    }
    world.update();

    assertThat(old).noneMatch(world::isAlive).noneMatch(entity -> world.has(entity, Health.class));
  }

  @Test
  void despawningTwiceFreesTheSlotOnce() {
    Entity entity = born();
    world.despawn(entity);
    world.despawn(entity);
    assertThat(world.tryDespawn(entity)).isFalse();
    world.update();

    assertThat(world.spawn().index()).isNotEqualTo(world.spawn().index());
    assertThat(world.size()).isEqualTo(2);
  }

  @Test
  void anEntityCanBeSpawnedAndDespawnedTwiceWithinOneTick() {
    Entity brief = world.spawn(new Health(1));
    world.despawn(brief);
    world.despawn(brief);
    Entity kept = born(new Health(2));

    assertThat(world.query().entities()).containsExactly(kept);
    assertThat(world.get(kept, Health.class)).isEqualTo(new Health(2));
  }

  @Test
  void removeThenAddLeavesTheNewValue() {
    Entity entity = born(new Health(1), new Position(3, 4));
    world.remove(entity, Health.class);
    world.add(entity, new Health(2));
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
    world.update();

    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(2));
    assertThat(world.get(entity, Position.class)).isEqualTo(new Position(3, 4));
  }

  @Test
  void anAddAfterADespawnIsRefusedAtTheCallAndTheRestApplies() {
    Entity doomed = born();
    Entity other = born();
    world.despawn(doomed);

    assertRefused(() -> world.add(doomed, new Health(1)), doomed, "Health", "despawned", "tryAdd");
    assertRefused(() -> world.remove(doomed, Health.class), doomed, "despawned", "tryRemove");
    world.add(other, new Health(2));
    world.update();
    assertThat(world.get(other, Health.class)).isEqualTo(new Health(2));
  }

  @Test
  void addAndRemoveAreCheckedAgainstTheQueuedState() {
    Entity entity = world.spawn(new Frozen());
    assertRefused(() -> world.add(entity, new Frozen()), entity, "Frozen", "an earlier call");
    assertRefused(() -> world.addDefault(entity, Frozen.class), entity, "Frozen");
    world.remove(entity, Frozen.class);
    assertRefused(() -> world.remove(entity, Frozen.class), entity, "Frozen", "lacks");
  }

  @Test
  void aRefusedSpawnUsesNoHandleAndLeavesNoValue() {
    assertRefused(
        () -> world.spawn(new Position(9, 9), new Health(70_000)), "Health.points", "70000");
    assertRefused(() -> world.spawn(new Position(9, 9), new Position(8, 8)), "Position twice");
    assertRefused(() -> world.spawn(new Position(9, 9), null), "null");

    Entity entity = born(new Position(1, 2));
    assertThat(entity).isEqualTo(Entity.of(0, 1));
    assertThat(world.size()).isOne();
    assertThat(world.get(entity, Position.class)).isEqualTo(new Position(1, 2));
  }

  @Test
  void aTypeOutsideTheSchemaIsRefusedByName() {
    record Stranger() {}
    Entity entity = born();
    assertRefused(() -> world.spawn(new Stranger()), "Stranger", "schema Game", "@Schema");
    assertRefused(() -> world.has(entity, Stranger.class), "Stranger");
    assertRefused(() -> world.query(String.class), "java.lang.String");
    assertRefused(() -> EverythingAccess.of(world), "Everything", "schema Game");
    assertRefused(() -> GameSchema.INSTANCE.component(Stranger.class), "Stranger");
  }

  @Test
  void handlesThatWereNeverIssuedReachNothing() {
    world.despawn(born(new Health(1)));
    world.update();
    long nextToBeIssued = Entity.of(0, 2).bits();
    for (long bits : new long[] {0, -1, 1, Long.MIN_VALUE, Long.MAX_VALUE, nextToBeIssued}) {
      assertThat(world.isAlive(bits)).isFalse();
      assertThat(world.has(bits, Health.class)).isFalse();
      assertThat(world.query().contains(bits)).isFalse();
      assertThat(world.tryAdd(bits, new Frozen())).isFalse();
      assertRefused(() -> world.despawn(bits), "Cannot despawn");
      assertRefused(() -> HealthAccess.of(world).points(bits), "Health");
    }
    assertRefused(() -> world.despawn(null), "null");
  }

  @Test
  void arraysAreCopiedInAndOut() {
    float[] given = {1, 2};
    Entity entity = world.spawn(new Motion(given));
    given[0] = 9;
    world.update();
    world.get(entity, Motion.class).velocity()[1] = 9;
    MotionAccess.of(world).velocity(entity)[1] = 9;

    assertThat(world.get(entity, Motion.class).velocity()).containsExactly(1, 2);
  }

  @Test
  void objectsCanBeCollectedOnceTheWorldIsDoneWithThem() {
    List<WeakReference<Object>> watched = new ArrayList<>();
    Entity first = world.spawn(watchedHolder(watched));
    Entity moved = world.spawn(watchedHolder(watched));
    Entity stripped = born(watchedHolder(watched));
    world.add(moved, new Frozen());
    world.update();
    world.despawn(first);
    world.despawn(moved);
    world.remove(stripped, Holder.class);
    world.despawn(world.spawn(watchedHolder(watched)));
    world.update();
    assertRefused(() -> world.spawn(watchedHolder(watched), new Health(70_000)), "70000");

    for (int i = 0; i < 10 && watched.stream().anyMatch(ref -> ref.get() != null); i++) {
      System.gc();
    }
    assertThat(watched).hasSize(5).allMatch(ref -> ref.get() == null);
    assertThat(world.size()).isOne();
  }

  @Test
  void aBulkSpawnKeepsEveryValueAndTheWorldCarriesOn() {
    int count = 300_000;
    for (int i = 0; i < count; i++) {
      world.spawn(new Position(i, -i));
    }
    world.update();
    Entity late = born(new Position(count, -count));

    PositionAccess positions = PositionAccess.of(world);
    assertThat(late.index()).isEqualTo(count);
    assertThat(world.entities()).hasSize(count + 1).allMatch(e -> positions.y(e) == -e.index());
  }

  @Test
  void resourcesAreFoundByType() {
    assertRefused(() -> world.resource(Random.class), "java.util.Random", "setResource");
    Random random = new Random(1);
    world.setResource(Random.class, random);
    assertThat(world.resource(Random.class)).isSameAs(random);
  }

  private static Holder watchedHolder(List<WeakReference<Object>> watched) {
    Object thing = new Object();
    watched.add(new WeakReference<>(thing));
    return new Holder(thing);
  }
}
