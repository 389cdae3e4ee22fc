package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.load;
import static dev.lanes.tests.save.Worlds.save;
import static dev.lanes.tests.save.Worlds.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Blobs;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Link;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Mood;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Tag;
import dev.lanes.tests.save.Parts.Vec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripPropertyTest {
  @Property(tries = 100, seed = "20261225")
  void loadedAndRestoredWorldsSaveTheSameBytesAndCarryOnAlike(
      @ForAll long past, @ForAll long future) throws IOException {
    World original = GameSchema.newWorld();
    play(original, past);
    String json = save(original);
    World loaded = load(json);
    World restored = GameSchema.newWorld();
    play(restored, ~past);
    Saves.restore(restored, stream(json));

    for (World copy : List.of(loaded, restored)) {
      assertThat(save(copy)).isEqualTo(json);
      Worlds.assertSame(copy, original);
    }
    List<Entity> spawned = play(original, future);
    for (World copy : List.of(loaded, restored)) {
      assertThat(play(copy, future)).isEqualTo(spawned);
      assertThat(save(copy)).isEqualTo(save(original));
    }
  }

  /** Makes random calls, and returns the handles that they were given. */
  private static List<Entity> play(World world, long seed) {
    Random random = new Random(seed);
    List<Entity> spawned = new ArrayList<>();
    List<Entity> known = new ArrayList<>(world.entities());
    for (int calls = random.nextInt(120); calls > 0; calls--) {
      Record component = component(random, known);
      switch (random.nextInt(8)) {
        case 0, 1, 2 -> {
          Entity entity = world.spawn(component);
          spawned.add(entity);
          known.add(entity);
        }
        case 3 -> world.tryDespawn(pick(random, known));
        case 4, 5 -> world.tryAdd(pick(random, known), component);
        case 6 -> world.tryRemove(pick(random, known), component.getClass());
        default -> world.update();
      }
    }
    world.update();
    return spawned;
  }

  private static Record component(Random random, List<Entity> known) {
    return switch (random.nextInt(6)) {
      case 0 -> new Tag();
      case 1 -> new Health(random.nextInt(1000), 7);
      case 2 -> scalars(random);
      case 3 -> new Blobs(new BitSet[] {null, BitSet.valueOf(random.longs(2).toArray())});
      case 4 ->
          new Shapes(
              new int[][] {random.ints(3).toArray(), random.ints(3).toArray()},
              new float[] {anyFloat(random)},
              new Vec[] {vec(random), vec(random)},
              vec(random));
      default ->
          new Links(
              pick(random, known),
              new Entity[] {pick(random, known), pick(random, known)},
              new Link(pick(random, known), random.nextInt()),
              Arrays.asList(pick(random, known), pick(random, known)));
    };
  }

  private static Scalars scalars(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(random.nextInt(6), 0, 1 << 16).forEach(c -> text.append((char) c));
    return new Scalars(
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        random.nextInt(),
        random.nextLong(),
        random.nextInt(1 << 8),
        random.nextInt(1 << 16),
        random.nextLong(1L << 32),
        anyFloat(random),
        Double.longBitsToDouble(random.nextLong()),
        anyFloat(random),
        random.nextInt(5) == 0 ? null : text.toString(),
        pick(random, List.of(Mood.values())));
  }

  private static Vec vec(Random random) {
    return new Vec(anyFloat(random), anyFloat(random));
  }

  private static float anyFloat(Random random) {
    return Float.intBitsToFloat(random.nextInt());
  }

  /** Returns one of the choices, or null. */
  private static <T> T pick(Random random, List<T> choices) {
    int choice = random.nextInt(choices.size() + 1);
    return choice == choices.size() ? null : choices.get(choice);
  }
}
