package dev.lanes.tests.fixed;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BytesTest {
  @Schema(
      maxEntities = 6,
      components = {Arena.Hull.class, Arena.Asleep.class})
  interface Small {}

  @Schema(
      maxEntities = 6,
      components = {Arena.Asleep.class, Arena.Hull.class})
  interface Reordered {}

  @Schema(
      maxEntities = 6,
      version = 2,
      components = {Arena.Hull.class, Arena.Asleep.class})
  interface Newer {}

  private final FixedWorld world = Arena.populate(ArenaSchema.newFixedWorld());

  static Stream<ByteBuffer> buffers() {
    int size = ArenaLayout.BYTE_SIZE;
    return Stream.of(
        ByteBuffer.allocate(size),
        ByteBuffer.allocate(size + 9).position(2).slice().position(3).limit(3 + size),
        ByteBuffer.allocateDirect(size + 9).position(1).limit(1 + size));
  }

  @ParameterizedTest
  @MethodSource("buffers")
  void aWorldLivesInACallersBuffer(ByteBuffer buffer) {
    int start = buffer.position();
    buffer.put(start + 100, (byte) 1);
    FixedWorld inPlace = Arena.populate(ArenaSchema.newFixedWorld(buffer));
    assertThat(buffer).isEqualTo(ByteBuffer.wrap(world.toBytes()));

    Snapshot snapshot = inPlace.snapshot();
    TacticsSystems.move(ArenaSchema.wrapFixedWorld(buffer), 1);
    TacticsSystems.move(world, 1);
    buffer.limit(0);
    assertThat(inPlace.toBytes()).isEqualTo(world.toBytes());
    inPlace.restore(snapshot);
    assertThat(inPlace.get(Entity.of(0, 1), Arena.Position.class).x()).isZero();
  }

  @Test
  void aMappedFileIsTheSave(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("state"), world.toBytes());
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      var mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size());
      for (FixedWorld each : List.of(world, ArenaSchema.wrapFixedWorld(mapped))) {
        each.spawn(Arena.hull(3));
        each.update();
      }
      mapped.force();
    }
    assertThat(Files.readAllBytes(file)).isEqualTo(world.toBytes());
  }

  @Test
  void queuedCallsDoNotTouchTheBytesAndStopACopy() {
    byte[] bytes = world.toBytes();
    FixedWorld wrapped = ArenaSchema.wrapFixedWorld(ByteBuffer.wrap(bytes));
    Entity spawned = wrapped.spawn(Arena.hull(1));
    wrapped.despawn(Entity.of(0, 1));

    assertThat(bytes).isEqualTo(world.toBytes());
    assertRefused(wrapped::toBytes, "queued", "update()");
    assertRefused(wrapped::checksum, "queued");
    assertRefused(wrapped::snapshot, "queued");
    assertRefused(wrapped::toWorld, "queued");
    assertRefused(() -> wrapped.copyTo(ByteBuffer.allocate(bytes.length)), "queued");
    wrapped.copyFrom(world.toBytes());
    assertThat(wrapped.isAlive(spawned)).isFalse();
    assertThat(wrapped.spawn(Arena.hull(2))).isEqualTo(spawned);
    wrapped.update();
    assertThat(wrapped.get(spawned, Arena.Hull.class).hp()).isEqualTo(2);
    assertThat(wrapped.size()).isEqualTo(4);
  }

  @Test
  void bytesOfAnotherLayoutOrLengthAreRefused() {
    FixedWorld small = BytesTest_SmallSchema.newFixedWorld();
    byte[] bytes = small.toBytes();

    assertRefused(
        () -> small.copyFrom(BytesTest_ReorderedSchema.newFixedWorld().toBytes()),
        "another layout");
    assertRefused(
        () -> small.copyFrom(BytesTest_NewerSchema.newFixedWorld().toBytes()), "another layout");
    assertRefused(() -> small.copyFrom(world.toBytes()), "another layout", "Saves");
    for (int length : new int[] {0, 31, bytes.length - 1, bytes.length + 1}) {
      assertRefused(() -> small.copyFrom(Arrays.copyOf(bytes, length)), "length is " + length);
      assertRefused(
          () -> BytesTest_SmallSchema.newFixedWorld(ByteBuffer.allocate(length)), "length");
      assertRefused(() -> small.copyTo(new byte[length]), "array of " + length);
    }
    assertRefused(() -> small.copyFrom(new byte[bytes.length]), "LNFX");
    assertRefused(() -> small.copyTo(ByteBuffer.allocate(3)), "remaining");
    assertRefused(
        () -> BytesTest_SmallSchema.wrapFixedWorld(ByteBuffer.wrap(bytes).asReadOnlyBuffer()),
        "read-only");
    small.copyFrom(ByteBuffer.wrap(bytes).asReadOnlyBuffer());
  }

  @Test
  void aValueThatNoFieldCanHoldIsRefused() {
    for (int offset : new int[] {ArenaLayout.WIDE_FLAG_OFFSET, ArenaLayout.WIDE_TEAM_OFFSET}) {
      byte[] bytes = world.toBytes();
      bytes[ArenaLayout.WIDE_START + offset] = 3;
      assertRefused(() -> world.copyFrom(bytes), "Wide.", "holds no");
    }
  }

  @Test
  void anyChangedByteIsRefusedOrLeavesASoundWorld() {
    FixedWorld small = BytesTest_SmallSchema.newFixedWorld();
    List<Entity> entities =
        IntStream.range(0, 5).mapToObj(i -> small.spawn(Arena.hull(i))).toList();
    List.of(3, 0, 2).forEach(i -> small.despawn(entities.get(i)));
    small.update();
    byte[] good = small.toBytes();
    Set<Integer> accepted = new TreeSet<>();
    for (int at = 0; at < good.length; at++) {
      for (int change = 1; change < 256; change++) {
        byte[] bytes = good.clone();
        bytes[at] ^= (byte) change;
        small.copyFrom(good);
        try {
          small.copyFrom(bytes);
          accepted.add(at);
          assertThat(Stream.generate(small::spawn).limit(4).map(Entity::index))
              .containsExactly(5, 3, 0, 2);
        } catch (EcsException refused) {
          assertThat(refused).hasMessageContaining("no state of schema Small");
          assertThat(small.toBytes()).isEqualTo(good);
        }
      }
    }
    // Ten bytes of generations, and for each of the two entities a bit, hp, flash and the
    // generation of its target.
    assertThat(accepted).hasSize(10 + 2 * 6);
  }

  @Test
  void aDeltaIsSmallAndLeadsToTheSameBytes() {
    FixedWorld peer = ArenaSchema.newFixedWorld();
    peer.applyDelta(world.deltaSince(peer.toBytes()));
    Snapshot base = world.snapshot();
    assertThat(world.deltaSince(base)).hasSize(9);

    Arena_HullAccess.of(world).setHp(Entity.of(2, 1), 99);
    byte[] delta = world.deltaSince(base);
    peer.applyDelta(delta);

    assertThat(delta).hasSize(13);
    assertThat(peer.toBytes()).isEqualTo(world.toBytes());
    assertRefused(() -> peer.applyDelta(delta), "another base");
    assertRefused(() -> world.deltaSince(ArenaSchema.newWorld().snapshot()), "FixedWorld");
    assertRefused(() -> world.deltaSince(new byte[3]), "length");
  }

  @Test
  void aDamagedDeltaChangesNothing() {
    FixedWorld peer = ArenaSchema.newFixedWorld();
    byte[] empty = peer.toBytes();
    byte[] delta = world.deltaSince(empty);
    for (int at = 0; at < delta.length; at++) {
      byte[] cut = Arrays.copyOf(delta, at);
      assertRefused(() -> peer.applyDelta(cut), "delta");
      for (int bit = 0; bit < 8; bit++) {
        byte[] changed = delta.clone();
        changed[at] ^= (byte) (1 << bit);
        try {
          peer.applyDelta(changed);
          // A longer run may still spell the same state.
          assertThat(peer.toBytes()).isEqualTo(world.toBytes());
          peer.copyFrom(empty);
        } catch (EcsException refused) {
          assertThat(peer.toBytes()).isEqualTo(empty);
        }
      }
    }
  }
}
