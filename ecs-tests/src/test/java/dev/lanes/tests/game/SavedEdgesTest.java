package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.save.Dropped;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.SavedEdge;
import dev.lanes.ecs.save.SavedEntity;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.save.Skipped;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import dev.lanes.tests.game.Space.Score;
import dev.lanes.tests.game.Space.Tows;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedEdgesTest {
  @Component(name = "Score")
  record EntityScore(int points, Entity leader) {}

  @Relation
  record Rope(long length) {}

  @Schema(
      version = 2,
      components = {Position.class, Hull.class, EntityScore.class},
      relations = Rope.class)
  interface Later {
    @Migration(from = 1)
    static void run(SavedWorld save) throws IOException {
      SavedObject score = save.singletons().component("Score");
      SavedEntity keeper = save.spawn();
      score.move("points", keeper.add("Score"), "points");
      save.singletons().remove("Score");
      save.edges("ChildOf").forEach(save::unrelate);
      for (SavedEdge edge : save.edges("Tows")) {
        edge.fields().remove("witness");
        save.relate(keeper.id(), "Tows", edge.target())
            .fields()
            .write("length")
            .writeLong(1L << 40);
      }
      save.rename("Tows", "Rope");
    }
  }

  private final World world = Space.world();
  private final List<Entity> fleet = Space.fleet(world, 4);
  private final Entity ship = fleet.get(2);
  private final Entity turret = fleet.get(1);
  private final Entity barge = fleet.get(0);

  SavedEdgesTest() {
    world.relate(turret, new ChildOf(), ship);
    world.relate(ship, new Tows(2, barge), barge);
    world.relate(ship, new Tows(3, turret), turret);
    world.setSingleton(new Score(5, ship));
    world.update();
  }

  static List<SaveOption> formats() {
    return List.of(SaveOption.json(), SaveOption.binary());
  }

  @Test
  void theCommittedFilesStillOpenAndAreWhatIsWritten() throws IOException {
    for (String name : List.of("edges1.json", "edges1.sav")) {
      try (InputStream in = getClass().getResourceAsStream(name)) {
        byte[] file = in.readAllBytes();
        assertThat(Saves.toBytes(Saves.load(world.schema(), file))).isEqualTo(Saves.toBytes(world));
        assertThat(Saves.toBytes(world, formats().get(name.endsWith("json") ? 0 : 1)))
            .isEqualTo(file);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void prefabsTakeTheirChildrenAndTheEdgesAmongThem(SaveOption format) throws IOException {
    List<Entity> tree = world.links(ChildOf.class).tree(ship);
    Prefab fromFile =
        Saves.loadPrefab(world.schema(), Saves.toBytes(world, format, SaveOption.only(tree)));

    for (Prefab prefab : List.of(fromFile, fromFile, Prefab.of(world, tree))) {
      List<Entity> copy = prefab.spawn(world);
      world.update();

      assertThat(world.sources(copy.get(0), ChildOf.class)).containsExactly(copy.get(1));
      assertThat(world.targets(copy.get(0), Tows.class)).containsExactly(copy.get(1));
      assertThat(world.links(Tows.class).get(copy.get(0), copy.get(1)))
          .isEqualTo(new Tows(3, copy.get(1)));
      assertThat(world.singleton(Score.class)).isEqualTo(new Score(5, ship));
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void singletonsComeAlongRemappedWhenTheFileHasThem(SaveOption format) throws IOException {
    byte[] chosen =
        Saves.toBytes(world, format, SaveOption.only(ship), SaveOption.singleton(Score.class));
    byte[] whole = Saves.toBytes(world, format);

    assertThat(Saves.load(world.schema(), chosen).singleton(Score.class))
        .isEqualTo(new Score(5, Entity.of(0, 1)));
    List<Entity> made = Saves.loadInto(world, whole);
    assertThat(world.singleton(Score.class)).isEqualTo(new Score(5, made.get(2)));
    world.update();
    Saves.restore(world, typed("{'entities': []}"));
    assertThat(world.singleton(Score.class)).isEqualTo(new Score(1, null));
    assertThat(world.links(Tows.class).size()).isZero();
  }

  @Test
  void clonesHaveTheEdgesFromTheOriginalToLiveTargets() {
    world.relate(ship, new Tows(4, ship), ship);
    world.update();
    world.despawn(barge);

    Entity twin = world.spawnCopy(ship);
    Entity sibling = world.spawnCopy(turret);
    world.update();

    assertThat(world.targets(twin, Tows.class)).containsExactly(turret, twin);
    assertThat(world.links(Tows.class).get(twin, twin)).isEqualTo(new Tows(4, twin));
    assertThat(world.sources(ship, ChildOf.class)).containsExactly(turret, sibling);
    assertThat(world.sources(twin, ChildOf.class)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("formats")
  void patchesReachPayloadsAndSingletons(SaveOption format) throws IOException {
    byte[] patch = Saves.toBytes(world, format, SaveOption.fieldsWith("networked"));
    world.setSingleton(new Score(0, barge));
    world.links(Tows.class).set(ship, new Tows(0, null), barge);
    world.unrelate(ship, Tows.class, turret);
    world.update();

    assertThat(Saves.apply(world, patch)).containsExactly(new Skipped(ship, Tows.class));
    assertThat(world.singleton(Score.class)).isEqualTo(new Score(5, barge));
    assertThat(world.links(Tows.class).get(ship, barge)).isEqualTo(new Tows(2, null));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void migrationsEditSingletonsAndEdges(SaveOption format) throws IOException {
    World later = Saves.load(SavedEdgesTest_LaterSchema.INSTANCE, Saves.toBytes(world, format));
    Entity keeper = later.query(EntityScore.class).entities().get(0);

    assertThat(later.get(keeper, EntityScore.class).points()).isEqualTo(5);
    assertThat(later.targets(ship, Rope.class)).containsExactly(barge, turret);
    assertThat(later.links(Rope.class).get(keeper, barge)).isEqualTo(new Rope(1L << 40));
  }

  @Test
  void handWrittenEdgesLoadAndThoseOfMissingEntitiesOrDroppedRelationsAreLeftOut()
      throws IOException {
    List<Dropped> dropped = new ArrayList<>();
    String relations =
        "'Pulls': [{'fields': {'length': 7.0}, 'target': '1v1', 'source': '0v1'}, {'source': '0v1', 'target': '5v1'}],"
            + " 'Gone': [{'source': '0v1', 'target': '1v1', 'fields': {'x': 1}}]";

    World loaded =
        Saves.load(
            world.schema(),
            level(relations + "}, 'allocator': {'slots': 6"),
            LoadOption.drop(dropped::add, "Gone"));

    assertThat(loaded.links(Tows.class).size()).isEqualTo(1);
    assertThat(loaded.links(Tows.class).get(Entity.of(0, 1), Entity.of(1, 1)))
        .isEqualTo(new Tows(7, null));
    assertThat(dropped).containsExactly(new Dropped("Gone", "", 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'Tows': [0>1, 0>1]          | entity 0v1, component Tows: its edge to 1v1 is given twice
          'Tows': [0>1], 'Pulls': [0>1] | is given twice
          'ChildOf': [0>1, 0>2]       | the relation is exclusive
          'After': [0>1, 1>2, 2>1]    | form a cycle
          'After': [0>0]              | form a cycle
          'Tows': [0>7]               | no entity has the id 7v1
          'Hull': [0>1]               | it has "Hull" as a relation, but that is a component
          'Tows': [{'source': '0v1'}] | this edge has no "target"
          'Tow': [0>1]                | The nearest known name is "Tows"
          """)
  void edgesThatBreakTheRulesAreRefused(String edges, String problem) throws IOException {
    byte[] file = level(edges.replaceAll("(\\d)>(\\d)", "{'source': '$1v1', 'target': '$2v1'}"));
    byte[] before = Saves.toBytes(world);

    assertThatThrownBy(() -> Saves.restore(world, file))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(problem);
    assertThatThrownBy(() -> Saves.loadInto(world, file))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(problem);

    assertThat(Saves.toBytes(world)).isEqualTo(before);
  }

  @Test
  void theMicroecsLayoutIsRefused() {
    assertThatThrownBy(() -> Saves.toBytes(world, SaveOption.microecs()))
        .hasMessageContaining("no place for the relation ChildOf");
  }

  private static byte[] level(String relations) {
    return typed(
        "{'relations': {"
            + relations
            + "}, 'entities': [{'id': '0v1'}, {'id': '1v1'}, {'id': '2v1'}]}");
  }

  private static byte[] typed(String json) {
    return json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
  }
}
