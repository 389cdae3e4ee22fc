package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private static final String X = "'entity': '0v1', 'type': 'Position', 'at': '/x'";

  private final World world = FleetSchema.newWorld();
  private final Entity ship = world.spawn(new Fleet.Position(0, 0));
  private final Schedule schedule = Drift.schedule(world);
  private final Semaphore menuFrames = new Semaphore(0);
  private RunningGame game;

  @AfterEach
  void stop() {
    if (game != null) {
      game.close();
    }
  }

  @Test
  void theOldestAreDroppedToStayWithinTheBudget() throws IOException {
    start(world, () -> schedule.advance(0.01), 200_000);
    step(60);

    JsonNode extent = extent();
    assertThat(extent.path("bytes").asLong()).isBetween(100_000L, 200_000L);
    assertThat(extent.path("first").asLong()).isGreaterThan(1);
    JsonNode plot = game.call("plot", "{" + X + ", 'after': 0}");
    assertThat(plot.path("first")).isEqualTo(extent.path("first"));
    for (int i = 0; i < plot.path("values").size(); i++) {
      assertThat(plot.path("values").path(i).asInt()).isEqualTo(plot.path("first").asInt() - 1 + i);
    }
    game.call("seek", "{'moment': 0}");
    assertThat(x()).isEqualTo(extent.path("first").asInt() - 1);
  }

  @Test
  void framesThatRunNoJobPushNothingOut() throws Exception {
    playThreeTicksThenOpenAMenu();
    game.run(() -> world.set(ship, new Fleet.Position(-7, 0)));
    game.call("pause", "{}");
    extent();
    assertThat(game.call("plot", "{" + X + "}").path("values"))
        .hasToString("[0.0,1.0,2.0,3.0,-7.0]");
  }

  @Test
  void anEditInAGamesOwnMenuIsAMomentOfItsOwn() throws Exception {
    playThreeTicksThenOpenAMenu();
    game.run(() -> world.set(ship, new Fleet.Position(-7, 0)));
    game.call("set", "{" + X + ", 'text': '-50'}");
    extent();

    assertThat(game.call("plot", "{" + X + "}").path("values"))
        .hasToString("[0.0,1.0,2.0,3.0,-7.0,-50.0]");
    assertThat(game.call("changes", "{" + X + "}").path("isEdit").asBoolean()).isTrue();
  }

  @Test
  void resumingFromThePastIntoAMenuDropsWhatFollowed() throws Exception {
    playThreeTicksThenOpenAMenu();
    game.call("seek", "{'moment': 2}");
    resumeUntilTheMenuHasRun();

    assertThat(game.call("plot", "{" + X + "}").path("values")).hasToString("[0.0,1.0,1.0]");
  }

  @Test
  void aWorldThatDoesNotFitSaysSoAndRunsOn() throws IOException {
    start(world, () -> schedule.advance(0.01), 100);
    step(2);

    assertThat(extent().path("tooLarge").asLong()).isGreaterThan(100);
    assertThat(game.post("seek", "{'moment': 1}").body()).contains("empty");
  }

  @Test
  void scrubbingKeepsAnEditAndAStepFromThePastDropsWhatFollowed() throws IOException {
    start(world, () -> schedule.advance(0.01), 1 << 24);
    step(3);
    game.call("set", "{" + X + ", 'text': '-50'}");
    long edit = extent().path("last").asLong();

    game.call("seek", "{'moment': 2}");
    assertThat(x()).isEqualTo(1);
    game.call("seek", "{'moment': " + edit + "}");
    assertThat(x()).isEqualTo(-50);
    assertThat(game.call("changes", "{" + X + "}").path("writer").asText()).contains("an edit");

    game.call("seek", "{'moment': 2}");
    step(1);
    assertThat(game.call("plot", "{" + X + "}").path("values")).hasToString("[0.0,1.0,2.0]");
    assertThat(game.get(world::isReplaying)).isFalse();
  }

  @Test
  void aWriteOutsideTheScheduleIsNotBlamedOnASystem() throws IOException {
    Runnable frame =
        () -> {
          world.set(ship, new Fleet.Position(-x(world) - 5, 0));
          schedule.advance(0.01);
          world.spawn();
        };
    start(world, frame, 1 << 24);
    game.call("entity", "{'entity': '0v1'}");
    step(1);

    JsonNode changes = game.call("changes", "{" + X + ", 'selected': '0v1'}");
    assertThat(changes.path("writer").asText()).endsWith("outside the schedule, then Drift.east.");
    assertThat(changes.findValuesAsText("what")).containsExactly("spawned", "changed Position");
    assertThat(changes.findValuesAsText("writers").get(1)).endsWith("Drift.bob");
  }

  @Test
  void aFixedWorldGoesBackToo() throws IOException {
    FixedWorld board = Fleet_BoardSchema.newFixedWorld();
    Entity pawn = board.spawn(new Fleet.Piece(0, null));
    Fleet_PieceAccess pieces = Fleet_PieceAccess.of(board);
    start(board, () -> pieces.setRank(pawn, pieces.rank(pawn) + 1), 1 << 24);
    step(4);

    game.call("back", "{}");
    game.call("back", "{}");
    assertThat(game.get(() -> pieces.rank(pawn))).isEqualTo(2);
    assertThat(game.call("changes", "{'selected': '0v1'}").at("/values/0/before").asText())
        .isEqualTo("1");
  }

  @Test
  void aFailureBeforeAnyEditReachesTheGame() {
    try (Inspector inspector = Inspector.attach(world)) {
      assertThatThrownBy(() -> inspector.runFrame(() -> Integer.parseInt("x")))
          .isInstanceOf(NumberFormatException.class);
    }
  }

  private void playThreeTicksThenOpenAMenu() throws Exception {
    int[] ticksLeft = {0};
    Runnable frame =
        () -> {
          if (ticksLeft[0] > 0) {
            ticksLeft[0]--;
            schedule.advance(0.01);
          } else {
            menuFrames.release();
          }
        };
    start(world, frame, 200_000);
    game.run(() -> ticksLeft[0] = 3);
    resumeUntilTheMenuHasRun();
  }

  private void resumeUntilTheMenuHasRun() throws Exception {
    game.call("resume", "{}");
    menuFrames.drainPermits();
    menuFrames.acquire(100);
  }

  private void start(AnyWorld inspected, Runnable frame, long bytes) throws IOException {
    inspected.update();
    game =
        new RunningGame(
            inspected, frame, InspectorOption.timings(schedule), InspectorOption.timeline(bytes));
    game.call("pause", "{}");
    // Some frames ran before the pause. A timeline that has no room refuses this.
    game.post("seek", "{'moment': 1}");
  }

  private void step(int frames) throws IOException {
    for (int i = 0; i < frames; i++) {
      game.call("step", "{}");
    }
    // A plot or a list of changes does not wait for the world's thread, as this does.
    extent();
  }

  private JsonNode extent() throws IOException {
    return game.call("status", "{}").path("timeline");
  }

  private float x() {
    return game.get(() -> x(world));
  }

  private float x(World of) {
    return of.get(ship, Fleet.Position.class).x();
  }
}
