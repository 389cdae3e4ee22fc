package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.processor.LanesProcessor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts on both sides of the word sizes that a component mask might have. */
class ManyComponentsTest {
  private static final int[] COUNTS = {7, 8, 16, 31, 32, 33, 63, 64, 65, 257};

  @Test
  @Tag("slow")
  void queriesAreRightWhateverTheNumberOfComponentTypes(@TempDir Path folder) throws Exception {
    compile(folder);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int count : COUNTS) {
        Class<?> schema = loader.loadClass("many.Many_S" + count + "Schema");
        FixedSchema instance = (FixedSchema) schema.getField("INSTANCE").get(null);
        assertQueries(new World(instance), count);
        FixedWorld fixed = new FixedWorld(instance);
        assertQueries(fixed, count);
        fixed.despawn(fixed.entities().get(count));
        fixed.update();
        assertThat(FixedWorld.wrap(instance, ByteBuffer.wrap(fixed.toBytes())).size())
            .isEqualTo(count);
      }
    }
  }

  private static void assertQueries(AnyWorld world, int count) {
    Class<?>[] types =
        world.schema().components().stream()
            .map(ComponentType::recordClass)
            .toArray(Class<?>[]::new);
    assertThat(types).hasSize(count);
    List<Entity> singles = Arrays.stream(types).map(world::spawnDefaults).toList();
    Entity full = world.spawnDefaults(types);
    world.update();

    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      assertThat(world.query(types[i]).entities()).containsExactlyInAnyOrder(singles.get(i), full);
      assertThat(world.query(types[i], types[next]).entities()).containsExactly(full);
      assertThat(world.query().anyOf(types[i], types[next]).without(types[next]).entities())
          .containsExactly(singles.get(i));
      assertThat(world.query().without(types[i]).size()).isEqualTo(count - 1);
    }
    world.remove(full, types[count - 1].asSubclass(Record.class));
    world.update();
    assertThat(world.query(types[count - 1]).entities()).containsExactly(singles.get(count - 1));
    assertThat(world.componentsOf(full)).hasSize(count - 1);
  }

  private static void compile(Path folder) throws Exception {
    StringBuilder source =
        new StringBuilder("package many; import dev.lanes.ecs.annotations.*; public class Many {");
    for (int i = 0; i < COUNTS[COUNTS.length - 1]; i++) {
      source.append("@Component public record C").append(1000 + i).append("() {}");
    }
    for (int count : COUNTS) {
      String listed =
          IntStream.range(0, count)
              .mapToObj(i -> "C" + (1000 + i) + ".class")
              .collect(Collectors.joining(","));
      source.append(
          "@Schema(maxEntities = 300, components = {"
              + listed
              + "}) public interface S"
              + count
              + " {}");
    }
    Path file = Files.writeString(folder.resolve("Many.java"), source + "}");
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-processor",
                LanesProcessor.class.getName(),
                "-d",
                folder.toString(),
                file.toString());
    assertThat(status).isZero();
  }
}
