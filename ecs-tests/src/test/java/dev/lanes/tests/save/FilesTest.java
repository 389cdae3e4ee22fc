package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Scalars;
import dev.lanes.tests.save.Parts.Scripted;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  @TempDir Path folder;

  @Test
  void failedSavesLeaveTheOldFileWholeAndNothingElse() throws IOException {
    Path file = folder.resolve("slot.json");
    Saves.save(sample(), file);
    World unsaveable = Worlds.of(new Scripted("needs a resource", 0));
    for (Path target : List.of(file, folder.resolve("new/folder/slot.json"))) {
      assertThatThrownBy(() -> Saves.save(unsaveable, target)).isInstanceOf(SaveException.class);
    }
    assertThat(Files.readString(file)).isEqualTo(save(sample()));
    assertThat(folder.toFile().list()).containsExactly("slot.json");
  }

  @Test
  void missingFoldersAreMadeAndTheLongestNameWorks() throws IOException {
    Path file = folder.resolve("saves/auto/" + "n".repeat(255));
    Saves.save(GameSchema.newWorld(), file);
    Saves.save(sample(), file);
    World world = GameSchema.newWorld();
    Saves.restore(world, file);
    Worlds.assertSame(world, sample());
    assertThat(file.getParent().toFile().list()).hasSize(1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsSurvive() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("real.json"));
    Path real = folder.resolve("real.json");
    Saves.save(GameSchema.newWorld(), link);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Saves.save(sample(), link);
    assertThat(link).isSymbolicLink();
    assertThat(real).hasBinaryContent(Saves.toBytes(sample()));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void loopsOfLinksAreRefused() throws IOException {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThatThrownBy(() -> Saves.save(sample(), loop)).hasMessageContaining("form a loop");
  }

  @Test
  void pathsThatCannotBeFilesAreExplained() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(() -> Saves.save(sample(), folder)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> Saves.save(sample(), file.resolve("slot.json")))
        .hasMessageContaining(file + " is not a folder");
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, folder))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(folder.toString());
    assertThatThrownBy(() -> Saves.load(GameSchema.INSTANCE, folder.resolve("absent.json")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("absent.json: there is no such file")
        .hasCauseInstanceOf(NoSuchFileException.class);
  }

  @Test
  void filesInZipArchivesAreReplaced() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("saves.zip"), Map.of("create", true))) {
      Saves.save(GameSchema.newWorld(), zip.getPath("slot.sav"));
      Saves.save(sample(), zip.getPath("slot.sav"));
      Worlds.assertSame(Saves.load(GameSchema.INSTANCE, zip.getPath("slot.sav")), sample());
    }
  }

  @Test
  void uncheckedFailuresOfStreamsAreSaveExceptionsToo() {
    InputStream in =
        new InputStream() {
          @Override
          public int read() {
            throw new UncheckedIOException(new IOException("unplugged"));
          }
        };
    assertThat(Saves.check(GameSchema.INSTANCE, in))
        .containsExactly("Cannot load the stream: unplugged");
  }

  @Test
  void streamsGetBinaryByDefault() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Saves.save(sample(), new BufferedOutputStream(bytes));
    assertThat(bytes.toByteArray()).isEqualTo(Format.BINARY.save(sample()));
  }

  @Test
  void streamsAreFlushedAndLeftOpen() throws IOException {
    Path file = folder.resolve("streamed");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 20)) {
      Saves.save(sample(), out, SaveOption.json());
      assertThat(Files.readString(file)).isEqualTo(save(sample()));
      out.write('\n');
      out.flush();
    }
    try (InputStream in = Files.newInputStream(file)) {
      Saves.load(GameSchema.INSTANCE, in);
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  @Test
  void streamsThatFailAreTheCause() {
    IOException full = new IOException("No space left on device");
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw full;
          }
        };
    World world = GameSchema.newWorld();
    world.spawnDefaults(Scalars.class);
    world.update();
    for (String text : List.of("short", "long".repeat(10_000))) {
      Parts_ScalarsAccess.of(world).setText(Entity.of(0, 1), text);
      assertThatThrownBy(() -> Saves.save(world, out))
          .isInstanceOf(SaveException.class)
          .hasMessageEndingWith(": No space left on device")
          .hasCauseReference(full);
    }
  }
}
