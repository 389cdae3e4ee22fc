package dev.lanes.tests.save;

import static dev.lanes.tests.save.Worlds.file;
import static dev.lanes.tests.save.Worlds.load;
import static dev.lanes.tests.save.Worlds.only;
import static dev.lanes.tests.save.Worlds.refusal;
import static dev.lanes.tests.save.Worlds.sample;
import static dev.lanes.tests.save.Worlds.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.tests.save.Parts.Health;
import dev.lanes.tests.save.Parts.Link;
import dev.lanes.tests.save.Parts.Links;
import dev.lanes.tests.save.Parts.Shapes;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlesTest {
  @Test
  void recycledSlotsAreReusedInTheSavedOrderAndNoLiveOneIs() throws IOException {
    World loaded = load(save(sample()));
    assertThat(List.of(loaded.spawn(), loaded.spawn(), loaded.spawn()))
        .containsExactly(Entity.of(3, 2), Entity.of(1, 2), Entity.of(6, 1));
  }

  @Test
  void forwardReferencesResolveAndDeadOnesStayDead() throws IOException {
    World loaded = load(save(sample()));
    Links links = only(loaded, Links.class);
    loaded.spawn();
    assertThat(loaded.has(links.target(), Shapes.class)).isTrue();
    assertThat(loaded.get(links.link().to(), Health.class).hp()).isEqualTo(5);
    assertThat(links.pair()).containsExactly(Entity.of(0, 1), null);
    assertThat(loaded.isAlive(links.pair()[0])).isFalse();
    assertThat(links.crew()).map(loaded::isAlive).containsExactly(true, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1v3", "2v4", "2v5", "3v1", "536870909v1", "2147483647v1"})
  void referencesThatWereNeverIssuedLoadAsNull(String id) throws IOException {
    String entities =
        """
        {'components': {'Tag': {}, 'Links': {'target': '@', 'pair': ['1v2', '@'],
          'link': {'to': '@', 'weight': 4}, 'crew': ['@', '2v3']}}, 'id': '0v1'},
        {'id': '1v2'}""";
    World loaded = load(file("'slots': 3, 'free': ['2v4']", entities.replace("@", id)));
    Links links = only(loaded, Links.class);
    assertThat(links.target()).isNull();
    assertThat(links.pair()).containsExactly(Entity.of(1, 2), null);
    assertThat(links.link()).isEqualTo(new Link(null, 4));
    assertThat(links.crew()).containsExactly(null, Entity.of(2, 3));
  }

  @Test
  void forgedReferencesAreSavedAsNull() throws IOException {
    Entity[] pair = {Entity.of(-1L), Entity.of(5L)};
    World world = Worlds.of(new Links(Entity.of(0, 2), pair, new Link(Entity.of(9, 1), 0), null));
    assertThat(save(world))
        .contains("{\"target\": null, \"pair\": [null, null], \"link\": {\"to\": null,");
  }

  @Test
  void anEntityDeletedByHandStaysDeadThroughLaterSaves() throws IOException {
    String holder = "{'id': '0v1', 'components': {'Links': {'target': '1v1'}}}";
    World loaded = load(save(load(file("'slots': 2", holder))));
    assertThat(loaded.spawn()).isEqualTo(Entity.of(2, 1));
    assertThat(only(loaded, Links.class).target()).isEqualTo(Entity.of(1, 1));
    assertThat(loaded.isAlive(Entity.of(1, 1))).isFalse();
    assertThat(loaded.isAlive(Entity.of(1, Integer.MAX_VALUE))).isFalse();
  }

  @Test
  void slotsRetireWhenTheirGenerationsRunOut() throws IOException {
    World world = load(file("'slots': 1", "{'id': '0v2147483646'}"));
    world.despawn(Entity.of(0, Integer.MAX_VALUE - 1));
    world.update();
    world = load(save(world));
    Entity last = world.spawn();
    assertThat(last).isEqualTo(Entity.of(0, Integer.MAX_VALUE));
    world.despawn(last);
    world.update();
    Entity holder = world.spawn(new Links(last, new Entity[2], new Link(null, 0), null));
    world.update();

    World loaded = load(save(world));
    assertThat(holder).isEqualTo(Entity.of(1, 1));
    assertThat(loaded.get(holder, Links.class).target()).isEqualTo(last);
    assertThat(loaded.isAlive(last)).isFalse();
    assertThat(loaded.spawn()).isEqualTo(Entity.of(2, 1));
  }

  @Test
  void snapshotsOfAWorldOfFreeSlotsKeepWhetherOneHasRetired() throws IOException {
    World world = load(file("'slots': 1", "{'id': '0v2147483646'}"));
    List<Entity> crowd = Stream.generate(() -> world.spawn()).limit(20_000).toList();
    crowd.forEach(world::despawn);
    world.despawn(Entity.of(0, Integer.MAX_VALUE - 1));
    world.update();
    Snapshot before = world.snapshot();
    Entity last = world.spawn();
    world.despawn(last);
    world.update();
    Snapshot after = world.snapshot();

    world.restore(before);
    assertThat(List.of(world.spawn(), world.spawn()))
        .containsExactly(Entity.of(0, Integer.MAX_VALUE), Entity.of(20_000, 2));
    world.restore(after);
    assertThat(world.spawn()).isEqualTo(Entity.of(20_000, 2));
  }

  @Test
  void worldsAtTheLimitOfUnlistedSlotsStillLoadAfterMoreRetire() throws IOException {
    String entity = "{'id': '0v2147483647'}";
    assertThat(refusal(file("'slots': 1000003", entity))).contains("from 0 to 1000002");
    World world = load(file("'slots': 1000002", entity));
    world.despawn(Entity.of(0, Integer.MAX_VALUE));
    world.update();
    assertThat(load(save(world)).spawn()).isEqualTo(Entity.of(1_000_002, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'slots': 500000000                    |                              | declares 500000000 slots
          'slots': 9000000000                   |                              | declares 9000000000 slots
          'slots': -INF                         |                              | expected a whole number
          'slots': -1                           |                              | declares -1 slots
          'slots': 500000001                    | {'id': '500000000v1'}        | declares 500000001 slots
          'slots': 1                            | {'id': '2000000000v1'}       | line 3, column 8, entity number 1: no entity can have the id
          'slots': 1, 'free': ['2000000000v1']  |                              | outside the allocator's 1 slots
          'slots': 1, 'retired': [-1]           |                              | index -1 is outside
          'slots': 2                            | {'id': '1v1'}, {'id': '1v2'} | line 3, column 23, entity 1v2: index 1 is listed twice
          'slots': 1, 'free': ['0v2']           | {'id': '0v1'}                | listed twice
          'slots': 1, 'free': ['0v2', '0v2']    |                              | listed twice
          'slots': 1                            | {'id': '0v0'}                | expected an id such as "7v2"
          'slots': 1                            | {'id': '0v2147483648'}       | expected an id
          'slots': 1                            | {'id': '0'}                  | expected an id
          'slots': 1                            | {'id': '1v1'}, {}            | entity 1v1: index 1 is outside
          'free': []                            |                              | the allocator has no "slots"
          'slot': 1                             |                              | nearest known name is "slots"
          """)
  void impossibleSlotsAreRefused(String allocator, String entities, String expected) {
    assertThat(refusal(file(allocator, entities == null ? "" : entities))).contains(expected);
  }
}
