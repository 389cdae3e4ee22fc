package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.World;
import dev.lanes.ecs.persist.file.Patience;
import dev.lanes.ecs.persist.file.SafeFile;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves at shutdown, after a crash, and beside other programs. */
class HardTimesTest {
  @TempDir Path folder;

  private final World world = Attic.of(new Attic.Seed(1, 2));

  @ParameterizedTest
  @ValueSource(strings = {"slot.sav", "slot.json"})
  void anInterruptedThreadSavesAndLoadsAndKeepsItsFlag(String name) throws IOException {
    Path file = folder.resolve(name);
    Thread.currentThread().interrupt();
    try {
      Saves.save(world, file);
      assertThat(Saves.load(Attic.SCHEMA, file).diff(world)).isEmpty();
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void soDoesOneThatIsInterruptedMidway() throws IOException {
    Path file = folder.resolve("slot.sav");
    try {
      SafeFile.replace(
          file,
          out -> {
            Thread.currentThread().interrupt();
            out.write(7);
          },
          rename -> {
            rename.run();
            return true;
          });
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }

    assertThat(file).hasBinaryContent(new byte[] {7});
  }

  @Test
  void aFileThatIsBrieflyHeldIsTriedAgain() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    SafeFile.Step heldTwice =
        () -> {
          if (tries.incrementAndGet() <= 2) {
            throw new AccessDeniedException("slot.sav");
          }
        };

    Patience.whileHeld(heldTwice);
    assertThat(tries).hasValue(3);

    tries.set(-100);
    assertThatThrownBy(() -> Patience.whileHeld(heldTwice))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(tries).hasValue(-94);
  }

  @Test
  void aSaveSweepsJustTheAbandonedTemporaryFiles() throws IOException {
    Path abandoned = Files.createFile(folder.resolve(".lanes-" + new UUID(0, 1) + ".tmp"));
    Path inUse = Files.createFile(folder.resolve(".lanes-" + new UUID(0, 2) + ".tmp"));
    Path usersOwn = Files.createFile(folder.resolve(".lanes-notes.tmp"));
    for (Path old : List.of(abandoned, usersOwn)) {
      Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    }

    Saves.save(world, folder.resolve("slot.sav"));

    assertThat(abandoned).doesNotExist();
    assertThat(inUse).exists();
    assertThat(usersOwn).exists();
  }
}
