package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.ComponentType;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixedSchemasTest {
  @TempDir Path folder;

  @Test
  void whatCannotLiveInFixedBytesIsAnErrorOnThatFieldOrType() {
    Build.of(
            """
            == game.Named
            @Component public record Named(
                int fine,
                String text, //! not-fixed: Named.text is of dtype STRING ... schema Game ... maxEntities
                @Field(serializable = false) Object thing, //! not-fixed: Named.thing is of dtype OBJECT
                Inner inner) { //! not-fixed: Named.inner.label
              record Inner(String label) {}
            }
            == game.Likes
            @Relation public record Likes() {}
            == far.Moody
            @Component public record Moody(Mood mood) { enum Mood { CALM } } //! inaccessible: Mood is not public
            == game.Game
            @Schema(maxEntities = 9, components = {Named.class, far.Moody.class},
                relations = Likes.class) //! not-fixed: Likes is a relation ... Entity field
            interface Game {}
            == game.Sizes
            interface Sizes {
              @Component record Big(@Field(shape = 5000, layout = Layout.ROWS) long[] cells) {}
              @Schema(maxEntities = 65537, components = {}) interface Over {} //! not-fixed: 1 to 65536
              @Schema(maxEntities = -1, components = {}) interface Under {} //! not-fixed: maxEntities = -1
              @Schema(maxEntities = 65536, components = Big.class) interface Huge {} //! not-fixed: 2 GiB
            }
            == game.Clash
            @Schema(maxEntities = 1, components = {Clash.Ship.class, Clash.ShipHull.class})
            interface Clash {
              @Component record Ship(int hullMax, int hull) {}
              @Component record ShipHull(int max) {} //! name-clash: ShipHull.max and Ship.hullMax
            }
            == game.Rules
            class Rules {
              @ForEach(afterRestore = Revisit.ALL) static void b(Entity entity) {} //! kind: Add `changed`
              @ForEach static void a(Named named, dev.lanes.ecs.fixed.FixedWorld world) {} //! not-fixed: Rules.a takes a FixedWorld ... Named
            }
            """)
        .assertErrorsAsMarked();
  }

  @Test
  void aSystemOrAccessorThatNeedsAWorldDoesNotTakeAFixedOne() {
    Build build =
        Build.of(
            """
            == game.Rules
            class Rules {
              @Component record Named(String text) {}
              @ForEach static void greet(Named named) {}
              void run(dev.lanes.ecs.fixed.FixedWorld world) {
                RulesSystems.greet(world);
                Rules_NamedAccess.of(world);
              }
            }
            """);

    assertThat(build.result().errors())
        .hasSize(2)
        .allMatch(error -> error.toString().contains("FixedWorld cannot be converted to"));
  }

  @Test
  void fieldsAndComponentsMayBeNamedLikeAnythingInGeneratedCode() throws Exception {
    StringBuilder files = new StringBuilder();
    List<String> names =
        List.of(
            "World Entity Memory Rows Slots Layout Masks Hash Alive ByteBuffer PoolSlots Section Größe 速度"
                .split(" "));
    for (String name : names) {
      files.append(
          """
          == game.%1$s
          @Component(tracked = true) public record %1$s(
              int has_, int load, int store, int of, long state, int memory, int slotMemory, int slots,
              int start, int offset, Thread.State row, dev.lanes.ecs.Entity entity,
              @Field(shape = 2) short[] element) {
            @ForEach(changed = %1$s.class) static void run(%1$sRef batch, %1$sAccess end, int loop) {}
          }
          """
              .formatted(name));
    }
    files
        .append("== game.Game\n@Schema(maxEntities = 2, components = {")
        .append(String.join(".class, ", names))
        .append(".class}) public interface Game {}");

    FixedSchema schema =
        (FixedSchema) Build.of(files.toString()).assertClean().schema("game.GameSchema");

    FixedWorld world = new FixedWorld(schema);
    Entity entity =
        world.spawnDefaults(
            schema.components().stream().map(ComponentType::recordClass).toArray(Class<?>[]::new));
    world.update();
    assertThat(world.componentsOf(entity)).hasSameSizeAs(names);
  }

  @Test
  void aComponentFromAJarHasTheSameLayoutAndAChangedOneIsRefused() throws Exception {
    String library =
        "== lib.Hp\n@Component public record Hp(@Field(dtype = DType.%s, shape = 2) int[] points, Thread.State state) {}\n";
    String game =
        "== game.Game\n@Schema(maxEntities = 5, components = lib.Hp.class) public interface Game {}\n";
    Build narrow = Build.of(library.formatted("INT8")).assertClean();
    List<Path> classPath = new ArrayList<>(Jars.RUNTIME);
    classPath.add(narrow.writeClasses(folder));
    Build apart = Build.of(game, classPath, new LanesProcessor()).assertClean();
    Build together = Build.of(library.formatted("INT8") + game);

    assertThat(((FixedSchema) apart.schema("game.GameSchema", narrow)).layoutHash())
        .isEqualTo(((FixedSchema) together.schema("game.GameSchema")).layoutHash());
    assertThatThrownBy(() -> apart.schema("game.GameSchema", Build.of(library.formatted("INT16"))))
        .rootCause()
        .hasMessageContaining("lib.Hp has changed since schema Game");
  }
}
