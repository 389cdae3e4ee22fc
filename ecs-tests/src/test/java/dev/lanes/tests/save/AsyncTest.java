package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Link;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Scripted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsyncTest {
  @TempDir Path folder;

  private final List<Runnable> waiting = new ArrayList<>();
  private final Executor later = waiting::add;

  @ParameterizedTest
  @ValueSource(strings = {"slot.sav", "slot.json"})
  void savesHoldTheStateAtTheirCall(String name) throws Exception {
    World world = sample();
    List<Entity> crew = new ArrayList<>(world.entities());
    world.spawn(new Links(null, new Entity[2], new Link(null, 0), crew));
    world.update();
    String before = save(world);
    Path file = folder.resolve(name);

    CompletableFuture<Void> saving = Saves.saveAsync(world, file, later);
    crew.clear();
    world.query(Health.class).forEach(entity -> world.set(entity, new Health(0, 0)));
    world.entities().forEach(world::despawn);
    world.update();
    assertThat(file).doesNotExist();
    waiting.get(0).run();

    assertThat(saving).isCompleted();
    assertThat(
            save(
                Saves.loadAsync(GameSchema.INSTANCE, file, task -> new Thread(task).start()).get()))
        .isEqualTo(before);
    assertThat(Saves.loadPrefabAsync(GameSchema.INSTANCE, file, Runnable::run).get().size())
        .isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"slot.sav", "slot.json"})
  void cancelledSavesLeaveTheOldFileAndNothingElse(String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "old");
    for (double moment : new double[] {0, 0.3, 0.9}) {
      AtomicReference<CompletableFuture<Void>> saving = new AtomicReference<>();
      SaveOption cancels =
          SaveOption.progress(
              fraction -> {
                if (fraction > moment) {
                  saving.get().cancel(false);
                }
              });
      saving.set(Saves.saveAsync(crowd(), file, later, cancels));
      waiting.remove(0).run();

      assertThat(saving.get()).isCancelled();
      assertThat(file).hasContent("old");
      assertThat(folder.toFile().list()).containsExactly(name);
    }
  }

  @Test
  void onceTheFileIsReplacedItIsTooLateToCancel() throws IOException {
    Path file = folder.resolve("slot.sav");
    AtomicReference<CompletableFuture<Void>> saving = new AtomicReference<>();
    List<Boolean> answers = new ArrayList<>();
    SaveOption cancels =
        SaveOption.progress(
            fraction -> {
              if (fraction == 1) {
                answers.add(saving.get().cancel(true));
              }
            });

    saving.set(Saves.saveAsync(sample(), file, later, cancels));
    waiting.get(0).run();

    assertThat(answers).containsExactly(false);
    assertThat(saving.get()).isCompleted();
    assertThat(file).hasBinaryContent(Saves.toBytes(sample()));
  }

  @Test
  void earlierSavesNeverReplaceLaterOnes() throws IOException {
    Path file = folder.resolve("slot.sav");
    CompletableFuture<Void> first = Saves.saveAsync(crowd(), file, later);
    CompletableFuture<Void> second = Saves.saveAsync(crowd(), folder.resolve("./slot.sav"), later);
    System.gc();
    Saves.save(sample(), file);

    waiting.forEach(Runnable::run);

    assertThat(CompletableFuture.allOf(first, second)).isCompleted();
    assertThat(file).hasBinaryContent(Saves.toBytes(sample()));
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOrderHoldsThroughLinksAndFoldersYetToBeMade() throws IOException {
    Path real = Files.createDirectory(folder.resolve("real"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    CompletableFuture<Void> first = Saves.saveAsync(crowd(), link.resolve("new/slot.sav"), later);
    Saves.save(sample(), real.resolve("new/slot.sav"));

    waiting.get(0).run();

    assertThat(first).isCompleted();
    assertThat(real.resolve("new/slot.sav")).hasBinaryContent(Saves.toBytes(sample()));
  }

  @Test
  void cancelledSavesLeaveTheFolderThatAnotherMayBeAboutToUse() {
    AtomicReference<CompletableFuture<Void>> saving = new AtomicReference<>();
    SaveOption cancels = SaveOption.progress(fraction -> saving.get().cancel(false));
    saving.set(Saves.saveAsync(crowd(), folder.resolve("new/slot.sav"), later, cancels));

    waiting.get(0).run();

    assertThat(folder.resolve("new")).isEmptyDirectory();
  }

  @Test
  void failuresEndTheFutureButMisuseThrows() {
    World unsaveable = Worlds.of(new Scripted("no script", 0));
    Path file = folder.resolve("slot.sav");
    for (CompletableFuture<?> failed :
        List.of(
            Saves.saveAsync(unsaveable, file, later),
            Saves.saveAsync(sample(), folder, Runnable::run),
            Saves.loadAsync(GameSchema.INSTANCE, file, Runnable::run))) {
      assertThatThrownBy(failed::join).hasCauseInstanceOf(SaveException.class);
    }
    unsaveable.spawn();
    assertThatThrownBy(() -> Saves.saveAsync(unsaveable, file, later))
        .isInstanceOf(EcsException.class)
        .hasMessageContaining("Call update() first");
  }

  @ParameterizedTest
  @EnumSource
  void cancelledLoadsStop(Format format) throws IOException {
    Path file = Files.write(folder.resolve("slot"), format.save(crowd()));
    AtomicReference<CompletableFuture<World>> loading = new AtomicReference<>();
    List<Double> reports = new ArrayList<>();
    LoadOption cancels =
        LoadOption.progress(
            fraction -> {
              reports.add(fraction);
              loading.get().cancel(false);
            });

    loading.set(Saves.loadAsync(GameSchema.INSTANCE, file, later, cancels));
    waiting.get(0).run();

    assertThat(loading.get()).isCancelled();
    assertThat(reports).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void progressRisesInStepsToOne(Format format) throws IOException {
    List<Double> saving = new ArrayList<>();
    List<Double> loading = new ArrayList<>();

    Path file =
        Files.write(folder.resolve("slot"), format.save(crowd(), SaveOption.progress(saving::add)));
    Saves.load(GameSchema.INSTANCE, file, LoadOption.progress(loading::add));

    for (List<Double> reports : List.of(saving, loading)) {
      assertThat(reports).isSorted().doesNotHaveDuplicates().hasSizeBetween(5, 101).endsWith(1.0);
    }
  }

  private static World crowd() {
    World world = GameSchema.newWorld();
    new Random(1).ints(50_000, 0, 1 << 30).forEach(hp -> world.spawn(new Health(hp, 0)));
    world.update();
    return world;
  }
}
