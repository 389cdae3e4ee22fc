package dev.lanes.tests.manual.fixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedWorldsTest {
  private final FixedWorld world = GameSchema.newFixedWorld();
  private final Entity ball = world.spawn(new Position(1.5f, 0), new Velocity(0, 0));

  @BeforeEach
  void update() {
    world.update();
  }

  @Test
  void copyingTheBytesCopiesTheWorld() {
    FixedWorld peer = GameSchema.newFixedWorld();
    FixedWorld world = GameSchema.newFixedWorld();
    world.spawn(new Position(0, 0), new Velocity(2, 4));
    world.update();
    PhysicsSystems.move(world, 0.5f);

    byte[] state = world.toBytes();
    peer.copyFrom(state);

    assertThat(state).hasSize(GameLayout.BYTE_SIZE);
    assertThat(peer.get(world.entities().get(0), Position.class)).isEqualTo(new Position(1, 2));
  }

  @Test
  void theLayoutWorksWithoutAWorld() {
    world.set(ball, new Position(1.5f, 7));
    byte[] bytes = world.toBytes();
    nudge(bytes, ball);
    world.copyFrom(bytes);

    assertThat(world.get(ball, Position.class)).isEqualTo(new Position(2.5f, 3));
  }

  @Test
  void theLayoutLeavesANullDeadOrBareEntityAlone() {
    Entity bare = world.spawn();
    world.despawn(ball);
    world.update();
    byte[] bytes = world.toBytes();

    nudge(bytes, null);
    nudge(bytes, ball);
    nudge(bytes, bare);

    assertThat(bytes).isEqualTo(world.toBytes());
  }

  @Test
  void aSaveLoadsIntoEitherKind(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("fixed.sav");
    Saves.save(world, file);
    FixedWorld loaded = Saves.loadFixed(GameSchema.INSTANCE, file);

    assertThat(loaded.toBytes()).isEqualTo(world.toBytes());
    assertThat(Saves.load(GameSchema.INSTANCE, file).checksum()).isEqualTo(world.checksum());
  }

  @Test
  void aReplayCorrectsAWrongPrediction() {
    FixedWorld truth = GameSchema.newFixedWorld();
    truth.copyFrom(world.toBytes());
    step(truth, bestInput(0));
    long tick = 0;
    long late = 0;
    SnapshotRing history = new SnapshotRing(world, 16);

    history.capture(tick);
    step(world, predictedInput(tick++));
    assertThat(world.checksum()).isNotEqualTo(truth.checksum());

    // An input for an earlier tick arrives, and is not what was predicted.
    history.restore(late);
    for (long replayed = late; replayed < tick; replayed++) {
      history.capture(replayed);
      step(world, bestInput(replayed));
    }

    assertThat(world.checksum()).isEqualTo(truth.checksum());
  }

  @Test
  void aDiffNamesTheFirstDifference() {
    world.spawn();
    world.spawn();
    Entity fourth = world.spawn(new Position(2, 0));
    world.update();
    Snapshot theirs = world.snapshot();
    world.set(fourth, new Position(1.5f, 0));
    world
        .diff(theirs)
        .ifPresent(System.out::println); // Entity[3v1] Position.x: 1.5 here, 2.0 there

    assertThat(world.diff(theirs).orElseThrow())
        .hasToString("Entity[3v1] Position.x: 1.5 here, 2.0 there");
  }

  private static void nudge(byte[] bytes, Entity ball) {
    ByteBuffer state = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (GameLayout.hasPosition(state, ball)) { // false if it is null or dead
      GameLayout.setPositionX(state, ball, GameLayout.getPositionX(state, ball) + 1);
      int row = GameLayout.POSITION_START + ball.index() * GameLayout.POSITION_STRIDE;
      state.putFloat(row + GameLayout.POSITION_Y_OFFSET, 3); // unchecked, and needs that byte order
    }
  }

  private void step(FixedWorld stepped, float input) {
    stepped.set(ball, new Velocity(input, 0));
    PhysicsSystems.move(stepped, 1);
    stepped.update();
  }

  private static float predictedInput(long tick) {
    return tick;
  }

  private static float bestInput(long tick) {
    return tick + 1;
  }
}
