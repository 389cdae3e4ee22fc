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
  void aSparseComponentSplitsNoArchetype() {
    int archetypes = world.query().archetypes().size();

    world.add(world.spawn(new Position(0, 0), new Velocity(0, 0)), new Burning(2));
    world.update();

    assertThat(world.query(Burning.class).size()).isOne();
    assertThat(world.query().archetypes()).hasSize(archetypes);
  }

  @Test
  void disabledEntities() {
    World world = GameSchema.newWorld();
    Entity other = world.spawnDefaults(Position.class);
    Entity ball = world.spawnDefaults(Position.class);

    world.add(ball, new Asleep());
    world.update();

    Query awake = world.query(Position.class);
    Query asleep = world.query(Position.class, Asleep.class);
    Query both = awake.withDisabled();

    assertThat(awake.entities()).containsExactly(other);
    assertThat(asleep.entities()).containsExactly(ball);
    assertThat(both.entities()).containsOnly(other, ball);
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
    Query moving = moveLanes(2);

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
    drawSprites();

    assertThat(drawn).containsExactly("sky", "hero", "hat");
  }

  @Test
  void anEmptyWorldGivesNothingToVisit() {
    world.clear();
    world.update();
    Grid grid = new Grid(new HashMap<>());

    PhysicsSystems.move(world, 0.016f);
    SpatialSystems.index(world, grid);
    drawSprites();

    assertThat(moveLanes(2).archetypes()).isEmpty();
    assertThat(grid.cells()).isEmpty();
    assertThat(drawn).isEmpty();
  }

  @Test
  void defaultsStayAtTheOriginAndHaveANullTexture() {
    Entity plain = world.spawnDefaults(Position.class, Velocity.class, Sprite.class);
    world.update();
    Grid grid = new Grid(new HashMap<>());

    PhysicsSystems.move(world, 0.016f);
    moveLanes(2);
    SpatialSystems.index(world, grid);
    drawSprites();

    assertThat(grid.cells()).containsEntry(plain, new Position(0, 0));
    assertThat(drawn).singleElement().isNull();
  }

  @Test
  void changedDoesNotVisitWhatHasLostTheComponent() {
    Grid grid = new Grid(new HashMap<>());
    world.despawn(ball);
    world.remove(ice, Position.class);
    world.update();

    SpatialSystems.index(world, grid);

    assertThat(grid.cells()).isEmpty();
  }

  @Test
  void aChangeWaitsUntilItsEntityMatches() {
    List<Entity> seen = new ArrayList<>();
    ThawedSystems.list(world, seen);
    assertThat(seen).containsExactly(ball);
    world.add(ball, new Frozen());
    world.update();
    ThawedSystems.list(world, seen);

    world.removeAll(world.query(Frozen.class), Frozen.class);
    world.update();
    ThawedSystems.list(world, seen);

    assertThat(seen).containsExactly(ball, ice);
  }

  @Test
  void negativeZeroIsDrawnBeforeZeroAndNanLast() {
    world.spawn(new Sprite("nan", Float.NaN));
    world.spawn(new Sprite("far", Float.POSITIVE_INFINITY));
    world.spawn(new Sprite("zero", 0));
    world.spawn(new Sprite("negative zero", -0f));
    world.update();

    drawSprites();

    assertThat(drawn).containsExactly("negative zero", "zero", "far", "nan");
  }

  private Query moveLanes(float dt) {
    Query moving = world.query(Position.class, Velocity.class).without(Frozen.class);
    moving.forEachArchetype(
        archetype -> {
          float[] x = PositionPool.of(archetype).x();
          float[] vx = VelocityPool.of(archetype).x();
          for (int row = 0, size = archetype.size(); row < size; row++) {
            x[row] += vx[row] * dt;
          }
        });
    return moving;
  }

  private void drawSprites() {
    SpriteAccess sprites = SpriteAccess.of(world);
    SortedQuery backToFront = world.query(Sprite.class).sortedBy(sprites::depth);

    backToFront.forEachBits(entity -> draw(sprites.texture(entity)));
  }

  private void draw(String texture) {
    drawn.add(texture);
  }
}
