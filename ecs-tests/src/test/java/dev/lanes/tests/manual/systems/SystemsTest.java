package dev.lanes.tests.manual.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SortedQuery;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SystemsTest {
  private final World world = GameSchema.newWorld();

  private final Entity ball = world.spawn(new Position(0, 0), new Velocity(1, 2));
  private final Entity ice = world.spawn(new Position(0, 0), new Velocity(1, 2), new Frozen());
  private final List<String> drawn = new ArrayList<>();

  @BeforeEach
  void update() {
    world.update();
  }

  @Test
  void aSystemSkipsWhatItExcludes() {
    PhysicsSystems.move(world, 0.016f);

    assertThat(world.get(ball, Position.class)).isEqualTo(new Position(0.016f, 0.032f));
    assertThat(world.get(ice, Position.class)).isEqualTo(new Position(0, 0));
  }

  @Test
  void changedVisitsAllAtFirstAndThenWhatWasWritten() {
    Grid grid = new Grid(new HashMap<>());
    SpatialSystems.index(world, grid);
    assertThat(grid.cells()).containsOnlyKeys(ball, ice);

    grid.cells().clear();
    world.set(ice, new Position(0, 0));
    SpatialSystems.index(world, grid);
    assertThat(grid.cells()).containsOnlyKeys(ice);
  }

  @Test
  void aBranchlessSystemTurnsOnlyWhatIsOutside() {
    world.set(ball, new Position(-50.5f, 0));
    world.set(ice, new Position(50, 0));

    WallsSystems.bounce(world);

    assertThat(world.get(ball, Velocity.class)).isEqualTo(new Velocity(-1, 2));
    assertThat(world.get(ice, Velocity.class)).isEqualTo(new Velocity(1, 2));
  }

  @Test
  void rawLanesAreTheWorldsOwnArrays() {
    float dt = 2;
    Query moving = world.query(Position.class, Velocity.class).without(Frozen.class);
    moving.forEachArchetype(
        archetype -> {
          float[] x = PositionPool.of(archetype).x();
          float[] vx = VelocityPool.of(archetype).x();
          for (int row = 0, size = archetype.size(); row < size; row++) {
            x[row] += vx[row] * dt;
          }
        });

    assertThat(moving.entities()).containsExactly(ball);
    assertThat(world.query(Velocity.class, Position.class).without(Frozen.class)).isSameAs(moving);
    assertThat(world.get(ball, Position.class)).isEqualTo(new Position(2, 0));
  }

  @Test
  void spritesAreDrawnByDepthAndThenIndex() {
    world.spawn(new Sprite("hero", 2));
    world.spawn(new Sprite("sky", 1));
    world.spawn(new Sprite("hat", 2));
    world.update();
    SpriteAccess sprites = SpriteAccess.of(world);
    SortedQuery backToFront = world.query(Sprite.class).sortedBy(sprites::depth);

    backToFront.forEachBits(entity -> draw(sprites.texture(entity)));

    assertThat(drawn).containsExactly("sky", "hero", "hat");
  }

  private void draw(String texture) {
    drawn.add(texture);
  }
}
