package dev.lanes.demo.online;

import dev.lanes.demo.game.Body;
import dev.lanes.demo.game.Game;
import dev.lanes.demo.game.Position;
import dev.lanes.demo.game.Static;
import dev.lanes.demo.game.Tagged;
import dev.lanes.demo.game.Velocity;
import dev.lanes.demo.play.Editable;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replicator;
import dev.lanes.ecs.net.Viewer;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** Plays the game, and mirrors it to whoever sends an acknowledgement. */
public final class Host implements Online, Editable {
  /** The most clients at once. */
  public static final int MAX_PLAYERS = 16;

  private static final int PATIENCE = 3 * TICKS_PER_SECOND / TICKS_PER_PACKET;
  private static final int BYTES_PER_TICK = 48_000;

  private final Game game;
  private final Udp udp;
  private final Replicator replicator;
  private final Map<SocketAddress, Viewer> viewers = new HashMap<>();
  private final long lastTick;
  private int awaited;
  private long ticks;

  /** Starts once so many have joined. After the last tick it serves until they have all left. */
  public Host(Game game, Udp udp, int players, long lastTick) {
    this.game = game;
    this.udp = udp;
    this.lastTick = lastTick;
    awaited = players;
    replicator =
        Replicator.of(game.world(), Position.class, Body.class, Static.class, Tagged.class)
            .fields(Velocity.class, "speed")
            .quantise(Position.class, STEP)
            .quantise(Velocity.class, 1);
  }

  @Override
  public void tick() {
    udp.poll(this::receive);
    if (viewers.size() < awaited) {
      return;
    }
    awaited = 0;
    if (ticks++ < lastTick) {
      game.tick();
    }
    if (ticks % TICKS_PER_PACKET == 0) {
      replicator.tick();
      viewers.forEach((to, viewer) -> viewer.packets().forEach(packet -> udp.send(to, packet)));
      for (SocketAddress address : List.copyOf(viewers.keySet())) {
        if (Objects.requireNonNull(viewers.get(address)).silentTicks() > PATIENCE) {
          Objects.requireNonNull(viewers.remove(address)).close();
        }
      }
    }
  }

  @Override
  public boolean isOver() {
    return ticks >= lastTick && awaited == 0 && viewers.isEmpty();
  }

  @Override
  public String scoreLine() {
    return viewers.size() + " joined";
  }

  @Override
  public Game game() {
    return game;
  }

  @Override
  public String pieceName() {
    return game.pieceName();
  }

  @Override
  public boolean spawnAt(float x, float y, Random random) {
    return game.spawnAt(x, y, random);
  }

  @Override
  public boolean despawnAt(float x, float y) {
    return game.despawnAt(x, y);
  }

  private void receive(SocketAddress from, byte[] bytes) {
    Viewer known = viewers.get(from);
    if (known == null && viewers.size() == MAX_PLAYERS) {
      return;
    }
    Viewer viewer = known != null ? known : replicator.connect(ball -> true).budget(BYTES_PER_TICK);
    try {
      viewer.receive(bytes);
      viewers.put(from, viewer);
    } catch (PacketException refused) {
      if (known == null) {
        viewer.close();
      }
    }
  }
}
