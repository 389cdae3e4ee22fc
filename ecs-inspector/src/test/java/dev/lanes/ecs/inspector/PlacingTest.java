package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Prefab;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacingTest {
  private final World world = FleetSchema.newWorld();

  @Test
  void aFieldThatCannotServeIsRefusedWithThoseThatCan() {
    Viewport placed = Viewport.of(Fleet.Position.class, "x", "y");
    assertThatThrownBy(() -> attach(Viewport.of(Fleet.Position.class, "x", "z")))
        .hasMessageContaining("Position.z. Choose among [x, y]");
    assertThatThrownBy(() -> attach(placed.colour(Fleet.Ship.class, "aim.x")))
        .hasMessageContaining("Choose among [hp, serial, team, heat]");
    assertThatThrownBy(() -> attach(placed.radius(Fleet.Score.class, "points")))
        .hasMessageContaining("Choose a component");
  }

  @Test
  void aMoveOfWholeNumbersInAFixedWorldIsRoundedAndAllOrNothing() throws IOException {
    FixedWorld maze = Fleet_MazeSchema.newFixedWorld();
    Entity near = maze.spawn(new Fleet.Wall(new short[] {1, 2}, 1, 1, 0));
    maze.spawn(new Fleet.Wall(new short[] {32_000, 0}, 1, 1, 0));
    Viewport viewport =
        Viewport.of(Fleet.Wall.class, "at[0]", "at[1]")
            .size(Fleet.Wall.class, "width", "height")
            .colour(Fleet.Wall.class, "rgb");
    try (RunningGame game = new RunningGame(maze, () -> {}, InspectorOption.viewport(viewport))) {
      String both = "{'entities': ['0v1', '1v1'], ";
      assertThat(game.post("move", both + "'x': 1000, 'y': 0}").body()).contains("cannot hold");
      game.call("move", both + "'x': -3.4, 'y': 0.6}");

      assertThat(game.get(() -> maze.get(near, Fleet.Wall.class).at())).containsExactly(-2, 3);
      assertThat(game.post("scene", "{'left': 0, 'top': 0, 'right': 1, 'bottom': 1}").body())
          .contains("\"bounds\":[-2.0,1.0,31997.0,3.0]");
    }
  }

  @Test
  void observersFindAPrefabInItsPlace() throws IOException {
    List<Fleet.Position> seen = new ArrayList<>();
    world.observers().onSpawn(entity -> seen.add(world.get(entity, Fleet.Position.class)));
    try (RunningGame game =
        new RunningGame(
            world,
            () -> {},
            InspectorOption.viewport(Viewport.of(Fleet.Position.class, "x", "y")),
            InspectorOption.prefab("Buoy", Prefab.of(world.schema(), new Fleet.Position(1, 1))))) {
      game.call("place", "{'prefab': 'Buoy', 'x': 7, 'y': 0.1}");
    }
    assertThat(seen).containsExactly(new Fleet.Position(7, 0.1));
  }

  private void attach(Viewport viewport) {
    Inspector.attach(world, InspectorOption.viewport(viewport)).close();
  }
}
