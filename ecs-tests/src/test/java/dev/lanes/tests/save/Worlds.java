package dev.lanes.tests.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.SaveException;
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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Sample worlds and files, and short ways between the two. */
final class Worlds {
  private Worlds() {}

  /** Has every dtype, a recycled slot, two free ones, and forward and dead references. */
  static World sample() {
    World world = GameSchema.newWorld();
    Entity dead = world.spawn(new Tag());
    world.despawn(dead);
    world.update();
    Entity tagged = world.spawn(new Tag(), new Health(5, 7));
    Entity first = world.spawn();
    Entity bare = world.spawn();
    Entity second = world.spawn();
    Entity shaped =
        world.spawn(
            new Shapes(
                new int[][] {{1, 2, 3}, {4, 5, 6}},
                new float[] {0.1f},
                new Vec[] {new Vec(-0f, 1e-45f), new Vec(Float.NaN, Float.NEGATIVE_INFINITY)},
                new Vec(5, 1e10f)),
            new Scalars(
                true,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                Integer.MAX_VALUE,
                Long.MIN_VALUE,
                255,
                65_535,
                4_294_967_295L,
                1.5f,
                2e23,
                0.1,
                "Zoë \"says\"\n\ud800",
                Mood.ANGRY));
    world.spawn(
        new Links(shaped, new Entity[] {dead, null}, new Link(tagged, 3), List.of(bare, second)),
        new Blobs(new BitSet[] {BitSet.valueOf(new byte[] {1, -1}), null}));
    world.despawn(first);
    world.despawn(second);
    world.update();
    return world;
  }

  static World of(Record... components) {
    World world = GameSchema.newWorld();
    world.spawn(components);
    world.update();
    return world;
  }

  /** Returns the one entity's component. */
  static <T extends Record> T only(World world, Class<T> component) {
    assertThat(world.query(component).size()).isEqualTo(1);
    return world.get(world.query(component).entities().get(0), component);
  }

  /** Returns every component of every entity, in visiting order. */
  static List<Object> contents(World world) {
    List<Object> contents = new ArrayList<>();
    for (Entity entity : world.query().entities()) {
      contents.add(entity);
      world.componentsOf(entity).forEach(type -> contents.add(world.get(entity, type)));
    }
    return contents;
  }

  static void assertSame(World actual, World expected) {
    assertThat(contents(actual))
        .usingRecursiveComparison()
        .withComparatorForType(Float::compare, Float.class)
        .withComparatorForType(Double::compare, Double.class)
        .isEqualTo(contents(expected));
    assertThat(actual.entities()).isEqualTo(expected.entities());
    assertThat(actual.size()).isEqualTo(expected.size());
  }

  static String save(World world) throws SaveException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Saves.save(world, out, SaveOption.json());
    return out.toString(StandardCharsets.UTF_8);
  }

  static World load(String json) throws SaveException {
    return Saves.load(GameSchema.INSTANCE, stream(json));
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream in = Worlds.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  /** Returns JSON as bytes. Single quotes stand for double ones. */
  static byte[] typed(String json) {
    return json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
  }

  static InputStream stream(String json) {
    return new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8));
  }

  /** Returns a save with the allocator on line 2 and the entities on line 3. */
  static String file(String allocator, String entities) {
    return "{\"format\": \"lanes-save\", \"version\": 1,\n\"allocator\": {%s}, \"entities\": [\n%s]}"
        .formatted(allocator, entities)
        .replace('\'', '"');
  }

  /** Returns a save of entity 0v1. Single quotes stand for double ones. */
  static String fileOf(String components) {
    return file("'slots': 1", "{'id': '0v1', 'components': {" + components + "}}");
  }

  /** Returns the message of the {@link SaveException} that loading must throw. */
  static String refusal(String json) {
    SaveException refusal = catchThrowableOfType(SaveException.class, () -> load(json));
    assertThat(refusal).as("the refusal of %s", json).isNotNull();
    return refusal.getMessage();
  }
}
