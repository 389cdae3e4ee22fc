package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import dev.lanes.tests.game.Space.After;
import dev.lanes.tests.game.Space.Asleep;
import dev.lanes.tests.game.Space.ChildOf;
import dev.lanes.tests.game.Space.Hull;
import dev.lanes.tests.game.Space.Position;
import dev.lanes.tests.game.Space.Tows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelationTest {
  private final World world = Space.world();
  private final List<Entity> fleet = Space.fleet(world, 5);
  private final Entity a = fleet.get(0);
  private final Entity b = fleet.get(1);
  private final Entity c = fleet.get(2);

  @ForEach(with = ChildOf.class, without = Tows.class)
  static void idleChildren(Entity entity, List<Entity> seen) {
    seen.add(entity);
  }

  @Test
  void edgesAppearAtUpdateWithPayloadsThatCanBeWritten() {
    Space_TowsAccess tows = Space_TowsAccess.of(world);
    world.relate(a, new Tows(3, c), b);
    assertThat(tows.has(a, b)).isFalse();
    assertRefused(() -> tows.length(a, b), "Tows edge from " + a + " to " + b, "Check has first");
    world.update();

    tows.setLength(a.bits(), b.bits(), tows.length(a, b) + 1);
    assertThat(world.links(Tows.class).get(a, b)).isEqualTo(new Tows(4, c));
    world.links(Tows.class).set(a, new Tows(5, null), b);

    assertThat(tows.get(a, b)).isEqualTo(new Tows(5, null));
    assertThat(world.links(Tows.class).has(b, a)).isFalse();
    assertThat(world.links(Tows.class).target(a)).isEqualTo(b);
    assertThat(world.links(Tows.class).sourceCount(b)).isEqualTo(1);
    assertThat(world.query(Position.class).archetypes()).hasSize(1);
  }

  @Test
  void refusedCallsSayWhyAndChangeNothing() {
    world.relate(a, new ChildOf(), b);
    world.relate(b, new ChildOf(), c);
    world.despawn(fleet.get(4));

    assertRefused(() -> world.relate(c, new ChildOf(), a), "would close a cycle");
    assertRefused(() -> world.relate(a, new ChildOf(), a), "would close a cycle");
    assertRefused(() -> world.relate(a, new ChildOf(), b), "it exists");
    assertRefused(() -> world.relate(a, new ChildOf(), fleet.get(4)), fleet.get(4), "despawned");
    assertRefused(() -> world.relate(a, new Tows(1000, null), b), "Tows.length", "does not fit");
    assertRefused(() -> world.unrelate(b, ChildOf.class, a), "does not exist", "tryUnrelate");
    assertRefused(() -> world.relate(a, new Hull(1), b), "Hull is a component, not a relation");
    assertRefused(() -> world.add(a, new ChildOf()), "ChildOf is a relation", "relate");
    world.update();

    assertThat(world.links(ChildOf.class).tree(c)).containsExactly(c, b, a);
    assertThat(world.links(Tows.class).size()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void chainsOfAnyDepthAreWalkedSavedAndDespawnedInOneUpdate(boolean fromTheRoot)
      throws SaveException {
    List<Entity> chain = Space.fleet(world, 100_000);
    for (int i = 1; i < chain.size(); i++) {
      int child = fromTheRoot ? i : chain.size() - i;
      world.relate(chain.get(child), new ChildOf(), chain.get(child - 1));
    }
    assertThat(world.tryRelate(chain.get(0), new ChildOf(), chain.get(99_999))).isFalse();
    world.update();
    Saves.restore(world, Saves.toBytes(world));
    List<Entity> visited = new ArrayList<>(List.of(chain.get(0)));
    world.links(ChildOf.class).forEachParentFirst((child, parent) -> visited.add(Entity.of(child)));
    List<Entity> despawned = new ArrayList<>();
    world.observers().onDespawn(despawned::add);

    world.despawn(chain.get(0));
    world.update();

    assertThat(visited.equals(chain) && despawned.equals(chain)).isTrue();
    assertThat(world.entities()).isEqualTo(fleet);
  }

  @Test
  void sourcesThatLaterCallsMoveAwaySurviveTheCascade() {
    fleet.subList(1, 4).forEach(child -> world.relate(child, new ChildOf(), a));
    world.update();

    world.despawn(a);
    world.relate(b, new ChildOf(), fleet.get(4));
    world.unrelate(c, ChildOf.class, a);
    world.add(fleet.get(3), new Asleep());
    world.update();

    assertThat(world.entities()).containsExactly(b, c, fleet.get(4));
    assertThat(world.targets(world.spawn(), ChildOf.class)).isEmpty();
  }

  @Test
  void observersMayGiveSourcesNewTargetsUntilTheCascade() {
    world.relate(b, new ChildOf(), a);
    world.observers().onAdd(Asleep.class, entity -> world.relate(b, new ChildOf(), entity));

    world.despawn(a);
    world.add(c, new Asleep());
    world.update();

    assertThat(world.sources(c, ChildOf.class)).containsExactly(b);
  }

  @Test
  void anEdgeIsVisitedAfterAllThoseFromItsTarget() {
    int[][] edges = {{4, 3}, {3, 0}, {3, 2}, {2, 1}, {1, 0}};
    Stream.of(edges)
        .forEach(edge -> world.relate(fleet.get(edge[0]), new After(), fleet.get(edge[1])));
    world.update();
    List<String> order = new ArrayList<>();

    world
        .links(After.class)
        .forEachParentFirst((source, target) -> order.add((int) source + ">" + (int) target));

    assertThat(order).containsExactly("3>0", "1>0", "2>1", "3>2", "4>3");
    assertRefused(
        () -> world.links(Tows.class).forEachParentFirst((source, target) -> {}), "acyclic = true");
    assertRefused(
        () -> world.links(After.class).forEachSource(a.bits(), source -> world.update()),
        "Cannot update()");
  }

  @Test
  void queriesAndSystemsAskForRelations() throws SaveException {
    world.relate(b, new ChildOf(), a);
    world.relate(c, new ChildOf(), a);
    world.relate(b, new Tows(0, null), b);
    world.update();
    Query idle = world.query(Position.class, ChildOf.class).without(Tows.class);
    List<Entity> seen = new ArrayList<>();

    RelationTestSystems.idleChildren(world, seen);

    assertThat(seen)
        .containsExactly(c)
        .isEqualTo(idle.entities())
        .isEqualTo(idle.sortedBy(entity -> 0).entities());
    assertThat(idle.size()).isEqualTo(1);
    assertThat(Saves.load(world.schema(), Saves.toBytes(world, SaveOption.only(idle))).size())
        .isEqualTo(1);
    assertRefused(idle::archetypes, "asks for a relation");
    assertRefused(() -> Space_PositionPool.x(idle), "asks for a relation");
  }
}
