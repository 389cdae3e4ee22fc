package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.load;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveOption;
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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripPropertyTest {
  @Property(tries = 300, seed = "20261225")
  void loadedAndRestoredWorldsSaveTheSameBytesAndCarryOnAlike(
      @ForAll long past, @ForAll long future, @ForAll Format format) throws IOException {
    World original = GameSchema.newWorld();
    play(original, past);
    String json = save(original);
    byte[] saved = format.save(original);
    World loaded = Saves.load(GameSchema.INSTANCE, saved);
    World restored = GameSchema.newWorld();
    play(restored, ~past);
    Saves.restore(restored, new ByteArrayInputStream(saved));

    for (World copy : List.of(loaded, restored)) {
      assertThat(save(copy)).isEqualTo(json);
      assertThat(format.save(copy)).isEqualTo(saved);
      Worlds.assertSame(copy, original);
    }
    List<Entity> spawned = play(original, future);
    for (World copy : List.of(loaded, restored)) {
      assertThat(play(copy, future)).isEqualTo(spawned);
      assertThat(save(copy)).isEqualTo(save(original));
    }
  }

  @Property(tries = 150, seed = "20261226")
  void migrationsThatDoNothingLoseNothing(@ForAll long past, @ForAll Format format)
      throws IOException {
    World original = GameSchema.newWorld();
    play(original, past);

    World migrated = Saves.load(UnchangedSchema.INSTANCE, format.save(original));

    assertThat(save(migrated))
        .isEqualTo(save(original).replace("\"schemaVersion\": 1", "\"schemaVersion\": 2"));
  }

  @Property(tries = 150, seed = "20261227")
  void everyWayToCopyChosenEntitiesGivesTheSameWorld(@ForAll long past, @ForAll Format format)
      throws IOException {
    World original = GameSchema.newWorld();
    play(original, past);
    List<Entity> chosen = new ArrayList<>(original.entities());
    Collections.shuffle(chosen, new Random(past));
    chosen = chosen.subList(0, chosen.size() * 2 / 3);
    byte[] saved = format.save(original, SaveOption.only(chosen));
    World fromFile = GameSchema.newWorld();
    World fromMemory = GameSchema.newWorld();

    List<Entity> made = Saves.loadInto(fromFile, saved);
    Prefab.of(original, chosen).spawn(fromMemory);
    fromFile.update();
    fromMemory.update();

    assertThat(save(fromFile))
        .isEqualTo(save(fromMemory))
        .isEqualTo(save(Saves.load(GameSchema.INSTANCE, saved)));
    for (int i = 0; i < chosen.size(); i++) {
      assertThat(fromFile.componentsOf(made.get(i)))
          .isEqualTo(original.componentsOf(chosen.get(i)));
      if (original.has(chosen.get(i), Links.class)) {
        int target = chosen.indexOf(original.get(chosen.get(i), Links.class).target());
        assertThat(fromFile.get(made.get(i), Links.class).target())
            .isEqualTo(target < 0 ? null : made.get(target));
      }
    }
  }

  @Property(tries = 100, seed = "20261228")
  void msgpackCoreReadsTheValuesThatJsonHolds(@ForAll long past, @ForAll boolean compressed)
      throws IOException {
    World world = GameSchema.newWorld();
    play(world, past);

    byte[] saved = (compressed ? Format.COMPRESSED : Format.BINARY).save(world);

    assertThat(save(load(SpecReader.toJson(saved)))).isEqualTo(save(world));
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
