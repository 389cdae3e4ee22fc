package dev.lanes.tests.manual.multiplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Track;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.HashLog;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MultiplayerTest {
  private final World server = GameSchema.newWorld();
  private final World client = GameSchema.newWorld();
  private final Entity near = server.spawn(new Position(1, 2), new Health(9, 1));
  private final Entity dog = server.spawn(new Position(3.004f, 4), new Follows(near));

  @BeforeEach
  void spawnFarAway() {
    server.spawn(new Position(900, 0));
    server.update();
  }

  @Test
  void aClientSeesWhatItsFilterPasses() throws IOException {
    Replicator replicator = Replicator.of(server, Position.class, Follows.class);
    PositionAccess at = PositionAccess.of(server);
    Viewer viewer = replicator.connect(entity -> at.has(entity) && at.x(entity) < 100);

    Replica replica = Replica.of(client);

    replicator.tick();
    for (byte[] packet : viewer.packets()) {
      replica.receive(packet);
    }
    client.update();
    viewer.receive(replica.acknowledgement());

    Entity leader = client.get(replica.local(dog), Follows.class).leader();
    assertThat(client.size()).isEqualTo(2);
    assertThat(client.componentsOf(leader)).containsExactly(Position.class);
    assertThat(replica.remote(leader)).isEqualTo(near);
  }

  @Test
  void fieldsAreChosenRoundedAndTracked() throws IOException {
    Replicator replicator =
        Replicator.of(server, Position.class)
            .fields(Health.class, "points")
            .quantise(Position.class, 0.01);

    Query all = server.query(Position.class);
    SpatialIndex index = SpatialIndex.of(100, PositionPool.x(all), PositionPool.y(all));
    Entity hero = near;
    PositionAccess at = PositionAccess.of(server);
    Viewer viewer =
        replicator.connectListing(
            sees -> {
              for (Neighbours near = index.within(at.x(hero), at.y(hero), 100); near.next(); ) {
                sees.accept(near.entityBits());
              }
            });
    Replica replica = Replica.of(client);
    Track x = replica.track(Position.class, "x");
    for (int tick = 1; tick <= 4; tick++) {
      at.setX(hero, tick);
      index.refresh();
      replicator.tick();
      replica.receive(viewer.packets().get(0));
      client.update();
    }

    Entity entity = replica.local(hero);
    double fraction = 0.5;
    double drawn = x.at(entity, replica.tick() - 2 + fraction);
    assertThat(drawn).isEqualTo(2.5);
    assertThat(client.size()).isEqualTo(2);
    assertThat(client.get(entity, Health.class)).isEqualTo(new Health(9, 0));
    assertThat(client.get(replica.local(dog), Position.class).x()).isEqualTo(3);
  }

  @Test
  void aDieOutsideTheWorldIsFoundBothWays() {
    Random dice = new Random(1);
    Group play =
        new Schedule(server)
            .fixed("play", 60)
            .add(
                Job.of(
                    "wander", (world, dt) -> world.set(near, new Position(dice.nextFloat(), 0))));
    Snapshot start = server.snapshot();
    long[] tick = {0};
    LongSupplier gameTick = () -> tick[0];

    HashLog log = new HashLog(600, gameTick);
    play.recordHashes(log);
    play.tick();
    String theirText = log.text();
    server.restore(start);
    play.tick();
    HashLog.Drift drift = HashLog.firstDrift(log.text(), theirText);
    assertThat(drift).isEqualTo(new HashLog.Drift(0, "wander"));

    play.checkDeterminism(true);
    assertThatThrownBy(play::tick).hasMessageContaining("after wander, Entity[0v1] Position.x was");
  }
}
