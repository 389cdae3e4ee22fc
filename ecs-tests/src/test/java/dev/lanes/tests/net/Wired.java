package dev.lanes.tests.net;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import dev.lanes.tests.net.Realm.Burning;
import dev.lanes.tests.net.Realm.ChildOf;
import dev.lanes.tests.net.Realm.Diary;
import dev.lanes.tests.net.Realm.Flag;
import dev.lanes.tests.net.Realm.Follows;
import dev.lanes.tests.net.Realm.Grudges;
import dev.lanes.tests.net.Realm.Life;
import dev.lanes.tests.net.Realm.Likes;
import dev.lanes.tests.net.Realm.Mixed;
import dev.lanes.tests.net.Realm.Shout;
import dev.lanes.tests.net.Realm.Spot;
import dev.lanes.tests.net.Realm.Weather;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A server and one client, with nothing lost between them. */
final class Wired {
  static final Class<?>[] ALL = {
    Spot.class,
    Follows.class,
    Burning.class,
    Flag.class,
    Diary.class,
    Grudges.class,
    Mixed.class,
    Weather.class,
    ChildOf.class,
    Likes.class,
    Shout.class
  };

  final World server = Realm_OpenSchema.newWorld();
  final World client = Realm_OpenSchema.newWorld();
  final Replicator replicator = Replicator.of(server, ALL).fields(Life.class, "points");
  final Replica replica = Replica.of(client);
  final Set<Entity> hidden = new HashSet<>();
  private Viewer viewer;

  Viewer viewer() {
    if (viewer == null) {
      viewer = replicator.connect(entity -> !hidden.contains(Entity.of(entity)));
    }
    return viewer;
  }

  /** Returns a tick's packets, undelivered. */
  List<byte[]> send() {
    viewer();
    server.update();
    replicator.tick();
    return viewer.packets();
  }

  void deliver(List<byte[]> packets) throws PacketException {
    for (byte[] packet : packets) {
      replica.receive(packet);
    }
    client.update();
    viewer.receive(replica.acknowledgement());
  }

  /** Returns the bytes that the tick took. */
  int tick() throws PacketException {
    List<byte[]> packets = send();
    deliver(packets);
    return packets.stream().mapToInt(packet -> packet.length).sum();
  }

  <T extends Record> T seen(Entity entity, Class<T> type) {
    return client.get(replica.local(entity), type);
  }
}
