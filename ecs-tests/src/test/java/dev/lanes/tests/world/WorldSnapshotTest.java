package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What only a World's snapshots hold: strings, objects and edges. */
class WorldSnapshotTest {
  private final World world = GameSchema.newWorld();

  @Property(seed = "2031", tries = 60)
  void randomRollbacksWithReplayMatchAStraightRun(@ForAll long seed) throws SaveException {
    Rollbacks.compare(
        GameSchema.newWorld(),
        GameSchema.newWorld(),
        seed,
        (any, input) -> tick((World) any, input));
  }

  @Test
  void anObjectIsSharedAndLetGoOnceNothingHoldsIt() {
    Snapshot empty = world.snapshot();
    List<String> thing = new ArrayList<>();
    Entity entity = world.spawn(new Holder(thing));
    world.update();
    Snapshot snapshot = world.snapshot();
    world.restore(empty);
    world.restore(snapshot);
    assertThat(world.get(entity, Holder.class).thing()).isSameAs(thing);

    world.spawn(new Holder(thing));
    WeakReference<Object> weak = new WeakReference<>(thing);
    thing = null;
    world.restore(empty);
    world.capture(snapshot);
    for (int i = 0; i < 10 && weak.get() != null; i++) {
      System.gc();
    }
    assertThat(weak.get()).isNull();
    assertThat(snapshot.byteSize()).isEqualTo(empty.byteSize());
  }

  @Test
  void aDiffNamesAStringAnEdgeOrAPayload() {
    Entity a = world.spawn(new Label("one"));
    Entity b = world.spawn();
    world.relate(a, new Ties.Likes(1), b);
    world.update();
    Snapshot base = world.snapshot();
    Set<Long> checksums = new HashSet<>(Set.of(world.checksum()));

    world.links(Ties.Likes.class).set(a, new Ties.Likes(2), b);
    assertThat(world.diff(base).orElseThrow())
        .hasToString("Entity[0v1] Likes.amount: 2 to Entity[1v1] here, 1 to Entity[1v1] there");
    checksums.add(world.checksum());
    world.relate(a, new Ties.ChildOf(), b);
    world.update();
    assertThat(world.diff(base).orElseThrow())
        .hasToString("Entity[0v1] ChildOf: to [Entity[1v1]] here, to [] there");
    checksums.add(world.checksum());
    for (String text : new String[] {"", null}) {
      world.set(a, new Label(text));
      checksums.add(world.checksum());
    }
    assertThat(world.diff(base).orElseThrow())
        .hasToString("Entity[0v1] Label.text: null here, \"one\" there");
    assertThat(checksums).hasSize(5);
  }

  @Test
  void theOrderOfATargetsSourcesCounts() {
    World other = GameSchema.newWorld();
    for (World each : List.of(world, other)) {
      List<Entity> all = List.of(each.spawn(), each.spawn(), each.spawn());
      each.relate(all.get(each == world ? 1 : 2), new Ties.ChildOf(), all.get(0));
      each.relate(all.get(each == world ? 2 : 1), new Ties.ChildOf(), all.get(0));
      each.update();
    }

    assertThat(world.checksum()).isNotEqualTo(other.checksum());
    assertThat(world.diff(other).orElseThrow().here()).isEqualTo("from [Entity[1v1], Entity[2v1]]");
  }

  @Test
  void restoringMoreAndFewerEdgesMakesNoGarbage() {
    Snapshot few = world.snapshot();
    Entity parent = world.spawn();
    IntStream.range(0, 2000).forEach(i -> world.relate(world.spawn(), new Ties.Likes(i), parent));
    world.update();
    Snapshot many = world.snapshot();
    Snapshot reused = new Snapshot();

    assertThat(
            GarbageTest.bytesOfASecondRun(
                () -> {
                  for (Snapshot each : List.of(few, many)) {
                    world.restore(each);
                    world.capture(reused);
                  }
                }))
        .isLessThan(500);
  }

  private static void tick(World world, Random input) {
    for (int i = input.nextInt(6); i > 0; i--) {
      world.spawn(
          new Label("#" + input.nextInt()), input.nextBoolean() ? new Frozen() : new Health(i));
    }
    List<Entity> entities = world.query().entities();
    for (int i = 0; i < entities.size() / 2; i++) {
      Entity source = entities.get(input.nextInt(entities.size()));
      Entity target = entities.get(input.nextInt(entities.size()));
      switch (input.nextInt(12)) {
        case 0 -> world.tryDespawn(source);
        case 1 -> world.tryRelate(source, new Ties.ChildOf(), target);
        case 2 -> world.tryRelate(source, new Ties.Needs(i), target);
        case 3 ->
            world.sources(target, Ties.Likes.class).stream()
                .limit(1)
                .forEach(first -> world.tryUnrelate(first, Ties.Likes.class, target));
        default -> world.tryRelate(source, new Ties.Likes(i), target);
      }
    }
  }
}
