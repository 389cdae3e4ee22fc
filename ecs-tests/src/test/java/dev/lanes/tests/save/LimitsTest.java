package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.fileOf;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.stream;
import static dev.lanes.tests.save.Worlds.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Script;
import dev.lanes.tests.save.Parts.Scripted;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Tag;
import dev.lanes.tests.save.Parts.Writing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  @ParameterizedTest
  @EnumSource
  void entitiesAreCountedWithOrWithoutMigrations(Format format) throws IOException {
    byte[] saved = format.save(sample());
    for (WorldSchema schema : List.of(GameSchema.INSTANCE, UnchangedSchema.INSTANCE)) {
      assertThat(Saves.check(schema, saved, LoadOption.maxEntities(4))).isEmpty();
      assertThat(Saves.check(schema, saved, LoadOption.maxEntities(3)))
          .singleElement()
          .asString()
          .contains("more than 3 entities", "LoadOption.maxEntities");
    }
  }

  @ParameterizedTest
  @EnumSource
  void stringsAreCountedInCharacters(Format format) throws IOException {
    World world = GameSchema.newWorld();
    Entity entity = world.spawnDefaults(Scalars.class);
    world.update();
    Parts_ScalarsAccess.of(world).setText(entity, "é".repeat(100_000));
    byte[] saved = format.save(world);

    assertThat(Saves.check(GameSchema.INSTANCE, saved, LoadOption.maxStringLength(100_000)))
        .isEmpty();
    for (int limit : new int[] {99_999, 100}) {
      assertRefused(saved, LoadOption.maxStringLength(limit), "more than " + limit + " characters");
    }
  }

  @ParameterizedTest
  @EnumSource
  void depthIsLimited(Format format) throws IOException {
    World world = Worlds.of(new Scripted("deep", 0));
    Writing deep =
        out -> {
          for (int i = 0; i < 60; i++) {
            if (i < 30) {
              out.beginArray();
            } else {
              out.endArray();
            }
          }
        };
    world.setResource(Script.class, new Script(deep, null));

    assertRefused(format.save(world), LoadOption.maxDepth(20), "nest more than 20 deep");
  }

  @Test
  void theHighestDepthLimitFitsTheStack() throws IOException {
    String value = "[".repeat(1990) + "]".repeat(1990);
    LoadOption skips =
        LoadOption.resource(
            Script.class,
            new Script(
                null,
                in -> {
                  in.skipValue();
                  return "read";
                }));

    World world =
        Saves.load(
            GameSchema.INSTANCE,
            stream(fileOf("'Scripted': {'value': " + value + "}")),
            skips,
            LoadOption.maxDepth(2000));

    assertThat(only(world, Scripted.class).value()).isEqualTo("read");
    assertThatThrownBy(() -> LoadOption.maxDepth(2001)).hasMessageContaining("Pass 1 to 2000");
  }

  @Test
  void bytesAreLimitedInTheFileOnceDecompressedAndInLanes() throws IOException {
    World world = GameSchema.newWorld();
    IntStream.range(0, 1000).forEach(i -> world.spawnDefaults(Shapes.class));
    world.update();
    LoadOption limit = LoadOption.maxBytes(40_000);

    assertRefused(Format.BINARY.save(world), limit, "it has more than 40000 bytes");
    assertRefused(Format.JSON.save(world), limit, "it has more than 40000 bytes");
    assertRefused(Format.COMPRESSED.save(world), limit, "it decompresses to more than 40000 bytes");
    assertRefused(
        typed("{'entities': [" + "{'components': {'Shapes': {}}},".repeat(1000) + "]}"),
        limit,
        "its entities need more than 40000 bytes");
  }

  @ParameterizedTest
  @ValueSource(ints = {'{', 0x86})
  void endlessStreamsEnd(int first) {
    InputStream endless =
        new InputStream() {
          private boolean begun;

          @Override
          public int read() {
            int next = begun ? ' ' : first;
            begun = true;
            return next;
          }
        };

    assertThat(Saves.check(GameSchema.INSTANCE, endless, LoadOption.maxBytes(100_000)))
        .singleElement()
        .asString()
        .contains("LoadOption.maxBytes");
  }

  @Test
  void jsonStreamsAndWhatDoesNotFitIsRefused(@TempDir Path folder) throws Exception {
    String output =
        Jvm.run(List.of("-Xmx64m"), SmallHeap.class, folder.resolve("large.json").toString());

    assertThat(Files.size(folder.resolve("large.json"))).isGreaterThan(64L << 20);
    assertThat(output).contains("loaded 250000", "Raise -Xmx");
  }

  @Test
  void loadsThatRunOutOfMemoryAtAnyStageChangeNothing(@TempDir Path folder) throws Exception {
    World world = GameSchema.newWorld();
    List<String> files = new ArrayList<>();
    for (int size = 100_000; size < 2_000_000; size += size / 2) {
      while (world.size() < size) {
        world.spawnDefaults(Health.class);
      }
      world.update();
      Saves.save(world, folder.resolve("" + size));
      files.add(folder.resolve("" + size).toString());
    }

    String output = Jvm.run(List.of("-Xmx32m"), Crowded.class, files.toArray(String[]::new));

    assertThat(output.lines().distinct()).containsExactlyInAnyOrder("whole", "refused, size 0");
  }

  private static void assertRefused(byte[] saved, LoadOption limit, String problem) {
    assertThat(Saves.check(GameSchema.INSTANCE, saved, limit))
        .singleElement()
        .asString()
        .contains(problem, "If you trust the file");
  }

  /** Restores each file, and loads it into a world. */
  static final class Crowded {
    private Crowded() {}

    public static void main(String[] files) {
      for (String file : files) {
        System.out.println(outcome(Path.of(file), true));
        System.out.println(outcome(Path.of(file), false));
      }
    }

    private static String outcome(Path file, boolean restores) {
      World world = GameSchema.newWorld();
      try {
        if (restores) {
          Saves.restore(world, file);
        } else {
          Saves.loadInto(world, file);
        }
        return file.endsWith("" + world.size()) ? "whole" : "part";
      } catch (SaveException refusal) {
        return "refused, size " + world.size();
      }
    }
  }

  /** Saves and loads JSON that is larger than its heap, which a migration would have to hold. */
  static final class SmallHeap {
    private SmallHeap() {}

    public static void main(String[] args) throws IOException {
      Path file = Path.of(args[0]);
      Saves.save(large(), file);
      System.out.println("loaded " + Saves.load(GameSchema.INSTANCE, file).size());
      System.out.println(Saves.check(UnchangedSchema.INSTANCE, file));
    }

    private static World large() {
      World world = GameSchema.newWorld();
      for (int i = 0; i < 250_000; i++) {
        world.spawnDefaults(Scalars.class, Health.class, Tag.class);
        world.update();
      }
      return world;
    }
  }
}
