package dev.lanes.tests.fixed;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Difference;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest {
  static final class Floats implements Codec<Float> {
    @Override
    public void write(Float value, ValueWriter out, CodecContext context) throws IOException {
      out.writeFloat(value);
    }

    @Override
    public Float read(ValueReader in, CodecContext context) throws IOException {
      return in.readFloat();
    }
  }

  @Component
  record Angle(@Field(codec = Floats.class) float radians) {}

  @Schema(maxEntities = 1, components = Angle.class)
  interface Coded {}

  private static final String BOTH = "dev.lanes.tests.fixed.Arena#bothKinds";
  private static final Entity FIRST = Entity.of(0, 1);

  @ParameterizedTest
  @MethodSource(BOTH)
  void aRestoreBringsBackUnsavedFieldsAndHandlesAndDiscardsTheQueue(AnyWorld world) {
    Arena.populate(world).set(FIRST, new Arena.Hull(1, FIRST, (byte) 5));
    Snapshot snapshot = world.snapshot();
    List<Entity> order = world.query().entities();
    Entity mispredicted = world.spawn(new Arena.Asleep(), Arena.hull(6));
    world.despawn(FIRST);
    world.setSingleton(new Arena.Clock(0, null));
    world.update();
    world.spawn(Arena.hull(7));
    world.despawn(mispredicted);

    world.restore(snapshot);

    assertThat(world.query().entities()).isEqualTo(order);
    assertThat(world.get(FIRST, Arena.Hull.class)).isEqualTo(new Arena.Hull(1, FIRST, (byte) 5));
    assertThat(world.singleton(Arena.Clock.class).tick()).isEqualTo(9);
    assertThat(world.isAlive(mispredicted)).isFalse();
    assertThat(world.spawn(Arena.hull(8))).isEqualTo(mispredicted);
    world.update();
    assertThat(world.get(mispredicted, Arena.Hull.class).hp()).isEqualTo(8);
    assertThat(world.size()).isEqualTo(4);
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aRestoreIsOneEvent(AnyWorld world) {
    Snapshot full = Arena.populate(world).snapshot();
    world.clear();
    world.update();
    List<String> events = new ArrayList<>();
    world.observers().onSpawn(entity -> events.add("spawn"));
    world.observers().onAdd(Arena.Hull.class, entity -> events.add("add"));
    world.observers().onRestore(() -> events.add("restore of " + world.size()));

    world.restore(full);

    assertThat(events).containsExactly("restore of 3");
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void afterARestoreAReaderSeesEveryRowAndAWriterWhatItHadYetToSee(AnyWorld world) {
    List<Entity> fleet = Arena.fleet(world, 100);
    Map<Entity, Integer> screen = new HashMap<>();
    TacticsSystems.countHits(world);
    world.set(fleet.get(70), Arena.hull(1));
    TacticsSystems.show(world, screen);
    Snapshot snapshot = world.snapshot();
    world.set(fleet.get(5), Arena.hull(-1));
    TacticsSystems.countHits(world);
    TacticsSystems.show(world, screen);

    world.restore(snapshot);
    TacticsSystems.countHits(world);
    TacticsSystems.show(world, screen);

    assertThat(world.singleton(Arena.Clock.class).tick()).isEqualTo(1 + 100 + 1);
    assertThat(screen).containsEntry(fleet.get(5), 5);
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aSnapshotRestoresToAnotherWorldOfItsKind(AnyWorld world) {
    AnyWorld other = world.snapshot().toWorld();
    other.spawn(new Arena.Asleep());
    Arena.fleet(other, 9);
    TacticsSystems.countHits(other);
    Snapshot snapshot = other.snapshot();
    Arena.populate(world).capture(snapshot);

    other.restore(snapshot);

    assertThat(other.diff(world)).isEmpty();
    for (AnyWorld each : List.of(world, other)) {
      each.remove(FIRST, Arena.Wide.class);
      Arena.fleet(each, 3);
      TacticsSystems.countHits(each);
    }
    assertThat(other.query().entities()).isEqualTo(world.query().entities());
    assertThat(other.diff(world.snapshot())).isEmpty();
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aSystemCanSayWhatItRevisits(AnyWorld world) {
    Arena.fleet(world, 3);
    List<Entity> unseen = new ArrayList<>();
    List<Entity> all = new ArrayList<>();
    for (int pass = 0; pass < 2; pass++) {
      TacticsSystems.writeUnseen(world, unseen);
      TacticsSystems.readAll(world, all);
      world.restore(world.snapshot());
    }

    assertThat(List.of(unseen.size(), all.size())).containsExactly(3, 6);
  }

  @Test
  void aCodecsNanHashesAlikeInBothKinds() {
    World world = SnapshotTest_CodedSchema.newWorld();
    world.spawn(new Angle(Float.intBitsToFloat(0xFFC00000)));
    world.update();

    assertThat(FixedWorld.from(world).checksum()).isEqualTo(world.checksum());
    long before = world.checksum();
    world.set(FIRST, new Angle(1));
    assertThat(world.checksum()).isNotEqualTo(before);
  }

  @Test
  void aSnapshotThatDoesNotSuitIsRefused() {
    World world = ArenaSchema.newWorld();
    FixedWorld fixed = ArenaSchema.newFixedWorld();

    assertRefused(() -> world.restore(new Snapshot()), "empty");
    assertRefused(() -> world.restore(fixed.snapshot()), "toWorld");
    assertRefused(() -> fixed.restore(world.snapshot()), "FixedWorld.from");
    assertRefused(
        () -> world.restore(BytesTest_SmallSchema.newWorld().snapshot()), "Small", "Arena");
    world.spawn();
    assertRefused(world::snapshot, "queued");
    assertRefused(world::checksum, "queued");
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aRingKeepsTheLastTicksAndForgetsAnAbandonedFuture(AnyWorld world) {
    SnapshotRing ring = new SnapshotRing(world, 3);
    assertRefused(ring::oldest, "empty");
    for (int tick = 0; tick < 5; tick++) {
      world.setSingleton(new Arena.Clock(tick, null));
      ring.capture(tick);
    }
    assertRefused(() -> ring.restore(1), "no tick 1", "from 2 to 4");
    world.spawn();
    assertRefused(() -> ring.capture(2), "queued");
    assertThat(ring.size()).isEqualTo(3);

    ring.restore(3);
    assertThat(world.singleton(Arena.Clock.class).tick()).isEqualTo(3);
    assertThat(List.of(ring.oldest(), ring.newest())).containsExactly(2L, 3L);
    ring.capture(10);
    ring.capture(11);
    ring.capture(10);
    assertThat(LongStream.range(0, 12).filter(ring::contains)).containsExactly(3L, 10L);
    assertRefused(() -> new SnapshotRing(world, 0), "1 or more");
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aWarmRingMakesNoGarbage(AnyWorld world) {
    Arena.fleet(world, 150);
    TacticsSystems.countHits(world);
    SnapshotRing ring = new SnapshotRing(world, 4);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    for (int tick = 0; tick < 1010; tick++) {
      before = tick == 10 ? threads.getCurrentThreadAllocatedBytes() : before;
      ring.capture(tick);
      ring.restore(tick);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2000);
  }

  /** Peers on different releases compare checksums, so never change this one. */
  @ParameterizedTest
  @MethodSource(BOTH)
  void theChecksumIsTheSameInBothKindsAndOnEveryJvm(AnyWorld world) {
    assertThat(Arena.populate(world).checksum()).isEqualTo(-6_312_160_524_296_366_088L);
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aDiffNamesTheFirstPlaceThatChangesTheChecksum(AnyWorld world) {
    Snapshot base = Arena.populate(world).snapshot();
    long checksum = world.checksum();
    Entity last = Entity.of(4, 1);
    Map<String, Runnable> changes = new LinkedHashMap<>();
    changes.put("Clock.tick: 2 here, 9 there", () -> Arena_ClockAccess.of(world).setTick(2));
    changes.put(
        "Entity[4v1] Position.y: -0.0 here, 0.0 there",
        () -> Arena_PositionAccess.of(world).setY(last, -0f));
    changes.put(
        "Entity[4v1] Asleep: present here, absent there",
        () -> world.add(last, new Arena.Asleep()));
    changes.put(
        "Entity[2v1]: no entity here, Entity[2v1] there", () -> world.despawn(Entity.of(2, 1)));
    changes.put(
        "Entity[0v1] Wide.grid[1][2]: 7 here, -6 there",
        () -> Arena_WideAccess.of(world).setGrid(FIRST, 1, 2, 7));
    changes.put(
        "Entity[0v1] Wide.team: null here, BLUE there",
        () -> Arena_WideAccess.of(world).setTeam(FIRST, null));
    changes.put(
        "Entity[0v1] Wide.small: 1 here, 255 there",
        () -> Arena_WideAccess.of(world).setSmall(FIRST, 1));

    Arena_HullAccess.of(world).setFlash(last, (byte) 1);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(world.diff(base)).isEmpty();
    Set<Long> checksums = new HashSet<>(Set.of(checksum));
    changes.forEach(
        (text, change) -> {
          change.run();
          world.update();
          assertThat(world.diff(base).orElseThrow()).hasToString(text);
          assertThat(checksums.add(world.checksum())).isTrue();
        });
    assertThat(world.diff(base))
        .contains(new Difference(FIRST, Arena.Wide.class, "small", "1", "255"));
    assertRefused(() -> world.diff(BytesTest_SmallSchema.newWorld()), "different components");
  }
}
