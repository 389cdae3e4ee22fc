package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Shapes;
import dev.lanes.tests.save.Parts.Vec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

class BinaryFilesTest {
  @TempDir Path folder;

  @Test
  void theNameChoosesTheFormatOnlyWhenSaving() throws IOException {
    Path[] files =
        Stream.of("a.JSON", "b.sav", "json", "c.json").map(folder::resolve).toArray(Path[]::new);
    Saves.save(sample(), files[0]);
    Saves.save(sample(), files[1], SaveOption.json());
    Saves.save(sample(), files[2]);
    Saves.save(sample(), files[3], SaveOption.binary());

    for (int i = 0; i < files.length; i++) {
      assertThat(files[i]).hasBinaryContent((i < 2 ? Format.JSON : Format.BINARY).save(sample()));
      Worlds.assertSame(Saves.load(GameSchema.INSTANCE, files[i]), sample());
    }
    assertThatThrownBy(() -> Saves.save(sample(), files[0], SaveOption.compressed()))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("Only a binary save can be compressed");
  }

  @Test
  void largeFilesHoldLittleBesidesLanesAndIdsAndLoadFromAnyKindOfSource() throws IOException {
    World world = GameSchema.newWorld();
    for (int i = 0; i < 50_000; i++) {
      Vec[] corners = {new Vec(i, -i), new Vec(1, i)};
      world.spawn(
          new Health(i, 7),
          new Shapes(new int[][] {{i, 1, 2}, {3, 4, -i}}, new float[] {i}, corners, corners[0]));
    }
    world.update();
    int rowBytes = 4 * (1 + 6 + 1 + 4 + 2);
    byte[] plain = Saves.toBytes(world);
    byte[] small = Saves.toBytes(world, SaveOption.compressed());

    assertThat(plain.length).isBetween(50_000 * (rowBytes + 8), 50_000 * (rowBytes + 8) + 1000);
    assertThat(small.length).isLessThan(plain.length / 2);
    for (byte[] saved : List.of(plain, small)) {
      assertThat(Saves.toBytes(Saves.load(GameSchema.INSTANCE, saved))).isEqualTo(plain);
      assertThat(Saves.toBytes(Saves.load(GameSchema.INSTANCE, new ByteArrayInputStream(saved))))
          .isEqualTo(plain);
    }
  }

  @Test
  void everyTruncationAndByteChangeIsRefusedInLittleMemory() throws Exception {
    String output = Jvm.run(List.of("-Xmx64m", "-XX:+ExitOnOutOfMemoryError"), Damage.class);

    int bytes = Format.BINARY.save(sample()).length + Format.COMPRESSED.save(sample()).length;
    assertThat(output.strip()).isEqualTo("refused " + bytes * 256);
  }

  @Test
  void damageIsCalledDamage() throws IOException {
    byte[] saved = Saves.toBytes(sample());
    assertRefused(Arrays.copyOf(saved, 10), "cut short or damaged");
    assertRefused(Arrays.copyOf(saved, saved.length + 1), "cut short or damaged");
    saved[500] ^= 1;
    assertRefused(saved, "cut short or damaged");
  }

  @Test
  void newerVersionsAndOtherFilesAreRefusedAsSuch() throws IOException {
    byte[] saved = Saves.toBytes(sample());
    saved[new String(saved, StandardCharsets.ISO_8859_1).indexOf("version") + 7] = 3;

    assertRefused(saved, "format version 3, and this program reads up to version 2");
    assertRefused(new byte[] {(byte) 0x89, 'P', 'N', 'G'}, "not a Lanes save");
  }

  @Test
  void fewBytesCannotAskForMuch() throws IOException {
    byte[] saved = Format.BINARY.saveOne(GameSchema.INSTANCE, new Health(1, 1));
    Value huge = ValueFactory.newInteger(500_000_000);

    assertRefused(Forgery.replacing(saved, huge, "allocator", "slots"), "declares 500000000 slots");
    assertRefused(
        Forgery.replacing(saved, Forgery.ints(500_000_000), "archetypes", 0, "indexes"),
        "is outside");
    assertRefused(
        Forgery.replacing(
            saved, ValueFactory.newArray(huge, huge), "schema", "Health", "hp", "shape"),
        "no field can be");
    assertRefused(Forgery.compressed(new byte[10], 50_000_000), "which its data cannot have");
    assertRefused(
        Forgery.compressed(new byte[10_000_000], 100), "does not decompress to the 100 bytes");
    assertRefused(Forgery.compressed(new byte[10], Long.MAX_VALUE), "maxBytes");
  }

  @Test
  void impossibleIdsAndCodesAreRefused() throws IOException {
    World world = GameSchema.newWorld();
    world.spawnDefaults(Scalars.class);
    world.spawnDefaults(Scalars.class);
    world.update();
    byte[] saved = Saves.toBytes(world);

    assertRefused(
        Forgery.replacing(saved, Forgery.ints(1, 1), "archetypes", 0, "indexes"), "listed twice");
    assertRefused(
        Forgery.replacing(saved, Forgery.ints(0, -1), "archetypes", 0, "indexes"),
        "no entity can have");
    assertRefused(
        Forgery.replacing(saved, Forgery.ints(1, 0), "archetypes", 0, "generations"),
        "no entity can have");
    assertRefused(
        Forgery.replacing(saved, Forgery.ints(3), "archetypes", 0, "lanes", 0, 12),
        "unlisted constant");
    assertRefused(
        Forgery.replacing(saved, Forgery.ints(3), "archetypes", 0, "lanes", 0, 3),
        "of size 8, but found size 4");
  }

  @Test
  @Tag("slow")
  void changesBehindTheChecksumEitherGiveWorkingWorldsOrAreRefused() throws IOException {
    byte[] whole = Saves.toBytes(sample());
    int ofWhole = Fuzz.refusals(whole);
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < whole.length; round++) {
      byte[] changed = whole.clone();
      changed[round] += (byte) (1 + random.nextInt(255));
      refused += Fuzz.refusals(Forgery.sealed(changed)) > ofWhole ? 1 : 0;
    }
    assertThat(refused).isBetween(whole.length / 2, whole.length - 100);
  }

  @ParameterizedTest
  @EnumSource
  void codesThatNoConstantHasAreNotSaved(Format format) {
    World world = GameSchema.newWorld();
    world.spawnDefaults(Scalars.class);
    world.update();
    world.query(Scalars.class).forEachArchetype(rows -> Parts_ScalarsPool.of(rows).mood()[0] = 3);

    assertThatThrownBy(() -> format.save(world))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("entity 0v1, component Scalars, field mood: its lane holds 3");
  }

  private static void assertRefused(byte[] file, String problem) {
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, file))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(problem);
  }

  /** Loads every truncation and single-byte change of two saves, and counts the refusals. */
  static final class Damage {
    private Damage() {}

    public static void main(String[] args) throws IOException {
      World world = sample();
      int refused = 0;
      for (Format format : List.of(Format.BINARY, Format.COMPRESSED)) {
        byte[] saved = format.save(world);
        for (int at = 0; at < saved.length; at++) {
          refused += refusals(world, Arrays.copyOf(saved, at));
          for (int change = 1; change < 256; change++) {
            byte[] changed = saved.clone();
            changed[at] ^= (byte) change;
            refused += refusals(world, changed);
          }
        }
      }
      System.out.println("refused " + refused);
    }

    private static int refusals(World world, byte[] file) {
      try {
        Saves.restore(world, file);
        return 0;
      } catch (SaveException refusal) {
        return 1;
      }
    }
  }
}
