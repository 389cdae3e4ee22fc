package dev.lanes.tests.manual.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.manual.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GettingStartedTest {
  private static final Path PAGE = Path.of("../docs/getting-started.md");

  @TempDir Path folder;

  @Test
  void theProgramPrintsWhatThePageSays() throws Exception {
    String printed = Program.run(Main.class, folder);

    assertThat(printed).isEqualTo("1 left, at Position[x=10.0, y=20.0]");
    assertThat(Files.readAllLines(PAGE)).contains(printed);
    assertThat(folder.resolve("slot1.json")).exists();
  }

  @Test
  void thePageHasTheProgramsImports() throws IOException {
    Set<String> needed = new TreeSet<>();
    for (String type : List.of("Position", "Velocity", "Game", "Physics", "Main")) {
      needed.addAll(imports(Path.of("src/test/java/dev/lanes/tests/manual/start", type + ".java")));
    }
    assertThat(imports(PAGE)).containsExactlyInAnyOrderElementsOf(needed);
  }

  @Test
  void theModuleDeclarationCompilesAgainstTheRuntime() throws IOException {
    String declaration =
"""
module com.example.game {
  requires dev.lanes.ecs;
}
""";
    Path source = Files.writeString(folder.resolve("module-info.java"), declaration);
    String modules =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(ecs-runtime|ecs-annotations|jackson-).*"))
            .collect(Collectors.joining(File.pathSeparator));

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-p",
                modules,
                "-d",
                folder.toString(),
                source.toString());

    assertThat(status).isZero();
  }

  @Test
  void aDefaultStaysAndALeaverMayBeSeenTwiceBeforeAnUpdate() {
    World world = GameSchema.newWorld();
    Entity plain = world.spawnDefaults(Position.class, Velocity.class);
    world.spawn(new Position(101, 0));
    world.update();

    PhysicsSystems.move(world, 0.5f);
    PhysicsSystems.leave(world);
    PhysicsSystems.leave(world);
    world.update();

    assertThat(world.entities()).containsExactly(plain);
    assertThat(world.get(plain, Position.class)).isEqualTo(new Position(0, 0));
  }

  @Test
  void aWorldThatAllHaveLeftRunsSavesAndLoads() throws IOException {
    World world = GameSchema.newWorld();
    Entity fast = world.spawn(new Position(0, 0), new Velocity(Float.POSITIVE_INFINITY, 0));
    for (int tick = 0; tick < 3; tick++) {
      PhysicsSystems.move(world, 0.5f);
      PhysicsSystems.leave(world);
      world.update();
    }

    Saves.save(world, folder.resolve("slot1.json"));
    World loaded = Saves.load(GameSchema.INSTANCE, folder.resolve("slot1.json"));

    assertThat(loaded.size()).isZero();
    assertThat(loaded.has(fast, Position.class)).isFalse();
  }

  private static List<String> imports(Path file) throws IOException {
    return Files.readAllLines(file).stream().filter(line -> line.startsWith("import ")).toList();
  }
}
