package dev.lanes.tests.manual.worlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.MemoryUse;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldsTest {
  private final World world = GameSchema.newWorld();

  @ParameterizedTest
  @ValueSource(ints = {0, 1_000})
  void trimming(int spawned) {
    World world = GameSchema.newWorld();
    for (int i = 0; i < spawned; i++) {
      world.spawnDefaults(Position.class);
    }
    world.clear();
    world.update();

    MemoryUse before = world.memory();
    world.trim();
    long freed = before.bytes() - world.memory().bytes();

    assertThat(freed).isGreaterThanOrEqualTo(8L * spawned);
  }

  @Test
  void addsAreQueuedAndWritesAreImmediate() {
    World world = GameSchema.newWorld();
    Entity ball = world.spawn(new Position(0, 0), new Velocity(2, 4));
    world.addDefault(ball, Health.class);
    world.update();

    world.set(ball, new Position(1, 1));
    Position at = world.get(ball, Position.class);

    assertThat(at).isEqualTo(new Position(1, 1));
    assertThat(world.get(ball, Health.class)).isEqualTo(new Health(100));
  }

  @Test
  void aSpawnerAddsTagsAndFillsBatches() {
    BulletSpawner bullets = BulletSpawner.of(world);
    long bullet = bullets.spawnBits(new Position(0, 0), new Velocity(9, 0)); // tags are left out

    bullets.spawnBatch(
        1000,
        (position, velocity, count) -> {
          for (int row = 0; row < count; row++) {
            position.x()[row] = row;
          }
        });
    world.update();

    assertThat(world.has(bullet, Shot.class)).isTrue();
    assertThat(world.size()).isEqualTo(1001);
    assertThat(PositionPool.x(world.query(Position.class)).sum()).isEqualTo(999 * 1000 / 2);
  }

  @Test
  void anObserverReadsWhatIsRemovedUntilItIsClosed() {
    Engine physics = new Engine(new ArrayList<>());
    Entity first = world.spawn(new Body(1));
    Entity second = world.spawn(new Body(2));
    Subscription freeing = free(physics);
    world.despawn(first);
    world.update();
    freeing.close(); // stops observing
    world.despawn(second);
    world.update();

    assertThat(physics.freed()).containsExactly(1);
  }

  @Test
  void aSingletonStartsWithItsDefaults() {
    world.setSingleton(new Score(world.singleton(Score.class).points() + 1));

    assertThat(ScoreAccess.of(world).points()).isEqualTo(1);
  }

  @Test
  void getReturnsACopy() {
    Entity ball = world.spawn(new Position(1, 2));
    world.update();
    Position before = world.get(ball, Position.class);
    PositionAccess.of(world).setX(ball, before.x() + 1); // before is unchanged

    assertThat(before).isEqualTo(new Position(1, 2));
    assertThat(world.get(ball, Position.class)).isEqualTo(new Position(2, 2));
  }

  @Test
  void anObserverReadsADefaultThatNeverOutlivedAnUpdate() {
    Engine physics = new Engine(new ArrayList<>());
    free(physics);

    world.despawn(world.spawnDefaults(Body.class));
    world.despawn(world.spawn());
    world.remove(world.spawn(new Body(7)), Body.class);
    world.update();

    assertThat(physics.freed()).containsExactly(0, 7);
  }

  @Test
  void aDraftSpawnsWithNoRecords() {
    BulletSpawner bullets = BulletSpawner.of(world);

    BulletSpawner.SpawnDraft draft = bullets.draft(); // at the defaults
    draft.position().setX(3);
    draft.spawnBits();

    world.update();
    assertThat(world.get(world.query(Shot.class).single(), Position.class).x()).isEqualTo(3);
  }

  @Test
  void anEmptyBatchAndANullComponentSpawnNothing() {
    BulletSpawner bullets = BulletSpawner.of(world);

    bullets.spawnBatch(0, (position, velocity, count) -> assertThat(count).isZero());
    assertThatThrownBy(() -> bullets.spawnBits(new Position(0, 0), null))
        .isInstanceOf(EcsException.class);
    world.update();

    assertThat(world.size()).isZero();
  }

  @Test
  void aHandleThatIsNullGoneQueuedOrWithoutTheComponentIsRefused() {
    Entity gone = world.spawn(new Position(1, 2));
    Entity bare = world.spawn();
    world.despawn(gone);
    world.update();
    Entity queued = world.spawn(new Position(1, 2));

    for (Entity ball : Arrays.asList(null, gone, queued, bare)) {
      assertThatThrownBy(() -> world.get(ball, Position.class)).isInstanceOf(EcsException.class);
      assertThatThrownBy(() -> world.set(ball, new Position(1, 1)))
          .isInstanceOf(EcsException.class);
      assertThatThrownBy(() -> PositionAccess.of(world).setX(ball, 9))
          .isInstanceOf(EcsException.class);
    }
    world.update();
    assertThat(world.get(queued, Position.class)).isEqualTo(new Position(1, 2));
  }

  @Test
  void aRestoreIssuesHandlesAgain() {
    Snapshot before = world.snapshot();
    Entity kept = world.spawn(new Position(1, 2));
    world.update();

    world.restore(before);

    assertThat(world.spawn(new Body(1))).isEqualTo(kept);
  }

  private Subscription free(Engine physics) {
    Subscription freeing =
        world
            .observers()
            .onRemove(Body.class, entity -> physics.free(world.get(entity, Body.class).id()));
    return freeing;
  }

  private record Engine(List<Integer> freed) {
    void free(int id) {
      freed.add(id);
    }
  }
}
