package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EditingTest {
  private final World world = FleetSchema.newWorld();
  private final Entity ship = world.spawn(new Fleet.Position(1, 2), Fleet.ship(null));
  private final RunningGame game = new RunningGame(world, () -> {});

  @AfterEach
  void stop() {
    game.close();
  }

  @Test
  void awkwardValuesSurviveBothWays() throws IOException {
    for (String text : List.of("-0.0", "NaN", "-Infinity", "0.1")) {
      game.call("set", set("Position", "/y", text));
      assertThat(game.get(() -> Double.toString(world.get(ship, Fleet.Position.class).y())))
          .isEqualTo(text);
      assertThat(game.call("entity", "{'entity': '0v1'}").findValuesAsText("text")).contains(text);
    }
    game.call("set", set("Ship", "/serial", "9223372036854775807"));
    game.call("set", set("Ship", "/armour/1/2", "-.25"));
    game.call("set", set("Ship", "/aim/x", "+007"));
    game.call("set", set("Ship", "/heat", "0"));
    game.call("set", set("Ship", "/tags", "\\'slow\\'"));
    Fleet.Ship now = game.get(() -> world.get(ship, Fleet.Ship.class));
    assertThat(now.serial()).isEqualTo(Long.MAX_VALUE);
    assertThat(now.armour()[1]).containsExactly(0.5f, 4, -0.25f);
    assertThat(now.aim()).isEqualTo(new Fleet.Vec(7, 1));
    assertThat(now.heat()).isZero();
    assertThat(now.tags()).hasToString("slow");
  }

  @Test
  void aBadValueChangesNothing() throws IOException {
    game.call("status", "{}");
    long before = game.get(world::checksum);
    for (String bad :
        List.of(
            "/hp 300",
            "/hp 1.5",
            "/hp -1",
            "/hp x",
            "/team GREEN",
            "/enemy 9",
            "/docked 2",
            "/aim/x 1e99",
            "/no 1")) {
      String[] parts = bad.split(" ");
      assertThat(game.post("set", set("Ship", parts[0], parts[1])).statusCode())
          .as(bad)
          .isEqualTo(422);
    }
    assertThat(game.get(world::checksum)).isEqualTo(before);
    assertThat(game.call("status", "{}").path("undo").asText()).isEmpty();
  }

  @Test
  void undoingADespawnBringsBackChildrenEdgesReferencesAndUnsavedFields() throws IOException {
    Entity rival = game.get(() -> world.spawn(Fleet.ship(ship)));
    game.run(
        () -> {
          world.relate(world.spawn(Fleet.ship(ship)), new Fleet.ChildOf(), ship);
          world.relate(rival, new Fleet.Tows(5), ship);
          world.setSingleton(new Fleet.Score(1, ship));
        });
    game.call("set", set("Position", "/x", "8"));
    game.call("despawn", "{'entities': ['0v1']}");
    game.call("undo", "{}");
    game.call("redo", "{}");
    assertThat(game.get(world::size)).isOne();
    game.call("undo", "{}");
    game.call("undo", "{}");
    game.run(
        () -> {
          Entity back = world.get(rival, Fleet.Ship.class).enemy();
          assertThat(world.get(back, Fleet.Position.class).x()).isEqualTo(1);
          assertThat(world.get(back, Fleet.Ship.class).sprite()).isEqualTo("sprite");
          assertThat(world.links(Fleet.Tows.class).get(rival, back).length()).isEqualTo(5);
          assertThat(world.singleton(Fleet.Score.class).leader()).isEqualTo(back);
          Entity child = world.sources(back, Fleet.ChildOf.class).get(0);
          assertThat(world.get(child, Fleet.Ship.class).enemy()).isEqualTo(back);
        });
  }

  @Test
  void edgesAndComponentsComeAndGoWithUndo() throws IOException {
    game.call("spawn", "{'parent': '0v1'}");
    game.call("spawn", "{}");
    long before = game.get(world::checksum);
    String tow = "'type': 'Tows', 'entity': '1v1', 'target': '2v1'";
    game.call("relate", "{'type': 'ChildOf', 'entity': '1v1', 'target': '2v1'}");
    game.call("relate", "{" + tow + "}");
    game.call("set", "{" + tow + ", 'at': '/length', 'text': '4'}");
    assertThat(game.call("entity", "{'entity': '1v1'}").findValuesAsText("text"))
        .containsExactly("4");
    game.call("unrelate", "{" + tow + "}");
    game.call("remove", "{'type': 'Ship', 'entity': '0v1'}");
    game.call("add", "{'type': 'Name', 'entity': '0v1'}");
    game.call("set", "{'type': 'Score', 'at': '/points', 'text': '4'}");
    for (int i = 0; i < 7; i++) {
      assertThat(game.get(world::checksum)).isNotEqualTo(before);
      game.call("undo", "{}");
    }
    assertThat(game.get(world::checksum)).isEqualTo(before);
  }

  @Test
  void clonesAndPrefabsTakeTheirChildren() throws IOException {
    game.call("spawn", "{'parent': '0v1'}");
    game.call("clone", "{'entities': ['0v1']}");
    game.call("upload", game.post("download", "{'entities': ['0v1']}").body());
    assertThat(game.call("outline", "{'filter': ''}").findValuesAsText("children"))
        .containsExactly("1", "1", "1");
  }

  @Test
  void undoingAnUploadPutsSingletonsBack() throws IOException {
    game.call("upload", "{'singletons': {'Score': {'points': 9}}, 'entities': [{}]}");
    assertThat(game.get(() -> world.singleton(Fleet.Score.class).points())).isEqualTo(9);
    game.call("undo", "{}");
    assertThat(game.get(() -> world.singleton(Fleet.Score.class).points())).isZero();
    assertThat(game.get(world::size)).isOne();
  }

  @Test
  void theGameCanOvertakeTheHistory() throws IOException {
    game.call("spawn", "{}");
    game.call("set", set("Position", "/x", "8"));
    game.run(() -> world.despawn(ship));
    assertThat(game.post("undo", "{}").body()).contains("skipped", "0v1 is not alive");
    game.run(() -> world.restore(world.snapshot()));
    assertThat(game.post("undo", "{}").body()).contains("nothing to undo");
  }

  @Test
  void aValueThatItsConstructorRefusesCanBeRemovedBroughtBackAndPutRight() throws IOException {
    game.call("status", "{}");
    game.run(() -> Fleet_ShipAccess.of(world).setHp(ship, -1));

    game.call("remove", "{'type': 'Ship', 'entity': '0v1'}");
    game.call("undo", "{}");
    game.call("set", set("Ship", "/serial", "8"));
    game.call("despawn", "{'entities': ['0v1']}");
    game.call("undo", "{}");
    game.call("set", "{'entity': '0v2', 'type': 'Ship', 'at': '/hp', 'text': '1'}");

    assertThat(game.get(() -> world.get(Entity.of(0, 2), Fleet.Ship.class).serial())).isEqualTo(8);
  }

  @Test
  void anEditThatAnObserverFailsOnCanStillBeUndone() throws IOException {
    game.run(() -> world.observers().onRemove(Fleet.Ship.class, gone -> Integer.parseInt("x")));

    assertThat(game.post("despawn", "{'entities': ['0v1']}").headers().firstValue("Lanes-Note"))
        .hasValueSatisfying(note -> assertThat(note).contains("observers+failed"));
    game.call("undo", "{}");
    assertThat(game.get(world::size)).isOne();
  }

  @Test
  void refusalsSpeakOfNoMethod() throws IOException {
    game.call("spawn", "{'parent': '0v1'}");
    String own = "'entity': '0v1', 'type': ";
    List<String> messages =
        List.of(
            game.post("add", "{" + own + "'Ship'}").body(),
            game.post("remove", "{" + own + "'Name'}").body(),
            game.post("relate", "{" + own + "'ChildOf', 'target': '1v1'}").body(),
            game.post("relate", "{'entity': '1v1', 'type': 'ChildOf', 'target': '0v1'}").body(),
            game.post("unrelate", "{" + own + "'Tows', 'target': '1v1'}").body());

    assertThat(messages)
        .containsExactly(
            "0v1 already has Ship.",
            "0v1 has no Name.",
            "0v1 cannot have a ChildOf edge to 1v1, as that would make a loop. Choose another.",
            "1v1 already has a ChildOf edge to 0v1.",
            "0v1 has no Tows edge to 1v1.");
  }

  @Test
  void aFixedWorldCanBeEditedUntilItIsFull() throws IOException {
    FixedWorld board = Fleet_BoardSchema.newFixedWorld();
    Entity pawn = board.spawn(new Fleet.Piece(1, board.spawn(new Fleet.Piece(9, null))));
    try (RunningGame fixed = new RunningGame(board, () -> {})) {
      assertThat(fixed.post("spawn", "{}").body()).endsWith("or despawn some.");
      fixed.call("set", set("Piece", "/rank", "5"));
      fixed.call("despawn", "{'entities': ['0v1']}");
      fixed.call("undo", "{}");
      assertThat(
              fixed.get(
                  () ->
                      board
                          .get(board.get(pawn, Fleet.Piece.class).guard(), Fleet.Piece.class)
                          .rank()))
          .isEqualTo(5);
      assertThat(fixed.call("outline", "{'filter': 'pie'}").findValuesAsText("id"))
          .containsExactly("0v2", "1v1");
      assertThat(fixed.call("archetypes", "{}").at("/0/bytes").asInt()).isEqualTo(24);
    }
  }

  @Test
  void aDisabledEntityAndItsSparseComponentAreListedEditedAndBroughtBack() throws IOException {
    World siege = Fleet_SiegeSchema.newWorld();
    Entity rogue = siege.spawn(new Fleet.Piece(1, null));
    Entity king =
        siege.spawn(new Fleet.Piece(9, null), new Fleet.Captured(), new Fleet.Poisoned(3, rogue));
    try (RunningGame editor = new RunningGame(siege, () -> {})) {
      assertThat(editor.call("outline", "{'filter': 'Poisoned'}").findValuesAsText("id"))
          .containsExactly("1v1");
      assertThat(editor.call("archetypes", "{}").findValuesAsText("count"))
          .containsExactly("1", "1");
      editor.call("set", "{'type': 'Poisoned', 'entity': '1v1', 'at': '/turns', 'text': '5'}");
      editor.call("despawn", "{'entities': ['0v1']}");
      editor.call("undo", "{}");
      editor.call("remove", "{'type': 'Poisoned', 'entity': '1v1'}");
      assertThat(editor.call("outline", "{'filter': 'Poisoned'}").findValuesAsText("id")).isEmpty();
      editor.call("undo", "{}");
      assertThat(editor.get(() -> siege.get(king, Fleet.Poisoned.class)))
          .isEqualTo(new Fleet.Poisoned(5, Entity.of(0, 2)));

      editor.call("despawn", "{'entities': ['1v1']}");
      editor.call("undo", "{}");

      assertThat(
              editor.get(() -> siege.query(Fleet.Poisoned.class, Fleet.Captured.class).entities()))
          .containsExactly(Entity.of(1, 2));
    }
  }

  @Test
  void aMillionEntitiesArePagedInOrderOfIndex() throws IOException {
    game.run(
        () -> {
          for (int i = 1; i < 1_000_000; i++) {
            world.spawn(i % 2 == 0 ? new Fleet.Position(i, 0) : new Fleet.Name("n" + i));
          }
          world.relate(Entity.of(1, 1), new Fleet.ChildOf(), ship);
          world.update();
        });
    JsonNode roots = game.call("outline", "{'filter': '', 'offset': 500000}");
    assertThat(roots.path("total").asInt()).isEqualTo(999_999);
    assertThat(roots.findValuesAsText("id"))
        .hasSize(100)
        .startsWith("500001v1", "500002v1")
        .endsWith("500100v1");
    JsonNode last = game.call("outline", "{'filter': '!Position', 'offset': 9000000}");
    assertThat(last.findValuesAsText("name")).hasSize(100).endsWith("n999999");
    assertThat(game.call("outline", "{'filter': '765432'}").findValuesAsText("id"))
        .containsExactly("765432v1");
    assertThat(game.call("outline", "{'filter': '', 'parent': '0v1'}").findValuesAsText("id"))
        .containsExactly("1v1");
  }

  @Test
  void undoMendsArraysAndPayloads() throws IOException {
    World army = Fleet_ArmySchema.newWorld();
    Entity first = army.spawn();
    Entity second = army.spawn();
    Entity chief = army.spawn();
    for (int i = 0; i < 2000; i++) {
      army.spawn(new Fleet.Squad(new Entity[] {chief, null}));
    }
    Entity squad = army.spawn(new Fleet.Squad(new Entity[] {first, second}));
    army.relate(chief, new Fleet.Orders(second), squad);
    try (RunningGame war = new RunningGame(army, () -> {})) {
      war.call("despawn", "{'entities': ['0v1', '1v1']}");
      war.call("undo", "{}");
      war.run(
          () -> {
            Entity[] members = army.get(squad, Fleet.Squad.class).members();
            assertThat(members).doesNotHaveDuplicates().allMatch(army::isAlive);
            assertThat(army.links(Fleet.Orders.class).get(chief, squad).about())
                .isEqualTo(members[1]);
          });
    }
  }

  @Test
  void theLargestFixedWorldIsCounted() throws IOException {
    FixedWorld crowd = Fleet_CrowdSchema.newFixedWorld();
    for (int i = 0; i < 65_535; i++) {
      crowd.spawn(new Fleet.Piece(i, null));
    }
    crowd.spawn();
    try (RunningGame fixed = new RunningGame(crowd, () -> {})) {
      assertThat(fixed.call("archetypes", "{}").findValuesAsText("count"))
          .containsExactly("65535", "1");
    }
  }

  private static String set(String type, String at, String text) {
    return "{'entity': '0v1', 'type': '%s', 'at': '%s', 'text': '%s'}".formatted(type, at, text);
  }

  @Test
  void unreadEventsAreShownAndAListAndAnIndexedFieldAreEdited() throws IOException {
    World convoy = Fleet_ConvoySchema.newWorld();
    Entity barge = convoy.spawn(new Fleet.Hold(List.of(1), 7));
    IntStream.range(0, 9).forEach(bearing -> convoy.send(new Fleet.Sighted(bearing)));
    Fleet_HoldAccess holds = Fleet_HoldAccess.of(convoy);
    try (RunningGame editor = new RunningGame(convoy, () -> {})) {
      assertThat(editor.call("singletons", "{}").path("events").path(0).toString())
          .contains("\"count\":9", "Sighted[bearing=4]")
          .doesNotContain("bearing=5");

      assertThat(editor.get(() -> holds.findByBerth(7))).isEqualTo(barge);
      editor.call("set", "{'type': 'Hold', 'entity': '0v1', 'at': '/berth', 'text': '8'}");
      editor.call("set", "{'type': 'Hold', 'entity': '0v1', 'at': '/crates', 'text': '[2, 3]'}");
      assertThat(editor.get(() -> holds.crates(holds.findByBerth(8)))).containsExactly(2, 3);
      editor.call("undo", "{}");
      assertThat(editor.get(() -> holds.crates(barge))).containsExactly(1);
    }
  }
}
