package dev.lanes.tests.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same edits of bounded lists, in three languages. */
@Tag("languages")
class ListsTest {
  @Schema(
      components = {Bag.class, Queue.class},
      maxEntities = 2)
  interface Camp {}

  record Stack(short count, @Field(shape = 2) float[] spot) {}

  @Component
  record Bag(byte gold, @Field(maxLength = 3) List<Stack> stacks) {}

  @Component(singleton = true)
  record Queue(@Field(maxLength = 2) List<Entity> waiting) {}

  @Test
  void typeScriptAndRustLeaveJavasBytes(@TempDir Path folder) throws Exception {
    FixedWorld world = ListsTest_CampSchema.newFixedWorld();
    Entity hero =
        world.spawn(
            new Bag(
                (byte) 0,
                List.of(
                    new Stack((short) 2, new float[] {0, 2}),
                    new Stack((short) 3, new float[] {0, 3}))));
    world.setSingleton(new Queue(List.of(hero)));
    world.update();
    Workshop workshop = new Workshop(folder);
    workshop.copy("lists_test_camp.ts", "lists_test_camp.rs", "lists.ts", "lists.rs", "lists.mjs");
    Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");

    assertThat(workshop.tsc("lists.ts")).isEmpty();
    assertThat(workshop.rustc("--edition 2021 --crate-type cdylib -C overflow-checks=on lists.rs"))
        .isEmpty();
    workshop.run("node", "lists.mjs");

    assertThat(folder.resolve("typescript.bin")).hasBinaryContent(world.toBytes());
    assertThat(folder.resolve("rust.bin")).hasBinaryContent(world.toBytes());
  }
}
