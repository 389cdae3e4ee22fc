package dev.lanes.demo.online;

import dev.lanes.demo.game.Game;
import dev.lanes.demo.game.Position;
import dev.lanes.demo.game.PositionAccess;
import dev.lanes.ecs.net.PacketException;
import dev.lanes.ecs.net.Replica;
import dev.lanes.ecs.net.Track;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** Shows a host's balls a little in the past, so that they glide between its packets. */
public final class Guest implements Online {
  private static final int PATIENCE = 10 * TICKS_PER_SECOND;

  /** After so long a silence the host may have dropped it. */
  private static final int REJOIN = 3 * TICKS_PER_SECOND;

  /** In the network's ticks. Enough to bridge a lost packet or two. */
  private static final double LAG = 3;

  private final Game game = Game.create(0, 0);
  private final Replica replica = Replica.of(game.world());
  private final Track x = replica.track(Position.class, "x");
  private final Track y = replica.track(Position.class, "y");
  private final PositionAccess positions = PositionAccess.of(game.world());
  private final Udp udp;
  private final SocketAddress host;
  private final long lastTick;
  private double clock;
  private long ticks;
  private long heardAt;
  private @Nullable String refusal;

  /** Leaves once the host has come to a tick of its game. */
  public Guest(Udp udp, SocketAddress host, long lastTick) {
    this.udp = udp;
    this.host = host;
    this.lastTick = lastTick;
  }

  @Override
  public void tick() {
    udp.poll(this::receive);
    if (replica.tick() > 0 && ticks - heardAt > REJOIN) {
      replica.reset();
    }
    game.world().update();
    if (ticks++ % TICKS_PER_PACKET == 0) {
      udp.send(host, replica.acknowledgement());
    }
    clock += 1.0 / TICKS_PER_PACKET + (replica.tick() - LAG - clock) / 20;
    game.world()
        .query(Position.class)
        .forEachBits(
            ball -> {
              positions.setX(ball, (float) x.at(ball, clock));
              positions.setY(ball, (float) y.at(ball, clock));
            });
  }

  @Override
  public boolean isOver() {
    return replica.tick() * TICKS_PER_PACKET >= lastTick || problem() != null;
  }

  /** Returns why it gave up, or null. It waits for ever for a host that has yet to start. */
  public @Nullable String problem() {
    if (ticks - heardAt <= PATIENCE || (heardAt == 0 && refusal == null)) {
      return null;
    }
    return refusal != null ? refusal : "The server has been silent for 10 seconds. Join it again.";
  }

  @Override
  public String scoreLine() {
    return replica.tick() == 0 ? "Waiting for " + host : "Joined " + host;
  }

  @Override
  public Game game() {
    return game;
  }

  private void receive(SocketAddress from, byte[] bytes) {
    try {
      if (from.equals(host)) {
        replica.receive(bytes);
        heardAt = ticks;
        refusal = null;
      }
    } catch (PacketException refused) {
      refusal = refused.getMessage();
    }
  }
}
