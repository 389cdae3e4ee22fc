package dev.lanes.ecs.net;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a client's world in step with one {@link Viewer}'s packets, which may come late, twice or
 * never. Use it on the world's thread.
 */
@SuppressWarnings("exports") // JSpecify: see module-info
public final class Replica {
  private static final long DEFAULT_MEMORY_LIMIT = 256L << 20;

  private final Core core;
  private final Layouts layouts;
  private final List<Track> tracks = new ArrayList<>();
  private long memoryLimit = DEFAULT_MEMORY_LIMIT;
  private Reception reception;

  /** The connection that it left, whose packets may still be on their way. */
  private int left;

  private Replica(Core core) {
    this.core = core;
    layouts = new Layouts(core);
    reception = new Reception(core, layouts, tracks);
  }

  /**
   * Returns a replica into a world of the server's schema. It follows the first viewer it hears.
   */
  public static Replica of(AnyWorld world) {
    return new Replica(Internals.core(world));
  }

  /**
   * Sets about how many bytes the server may make it hold, which is 256 MB at first, and returns
   * this replica.
   */
  public Replica memoryLimit(long bytes) {
    if (bytes < 1) {
      throw new EcsException("A replica cannot hold " + bytes + " bytes. Pass 1 or more.");
    }
    memoryLimit = bytes;
    return this;
  }

  /**
   * Takes in a packet, or refuses it and changes nothing. As with any call on the world, values
   * change at once, and spawns, despawns, adds, removes and edges at its next {@code update()}.
   */
  public void receive(byte[] packet) throws PacketException {
    core.requireNoIteration("receive a packet");
    int connection = reception.connection();
    Frame frame = Frame.open(packet, reception.packetSize(), layouts, connection);
    if (frame.type() == Frame.Type.ACKNOWLEDGEMENT) {
      throw new PacketException(
          "it is an acknowledgement. Pass it to the server's Viewer instead.");
    }
    if (frame.connection() == 0
        || frame.connection() == left
        || (connection != 0 && frame.connection() != connection)) {
      throw new PacketException(
          "it is of another connection. To follow a new viewer, call reset() first.");
    }
    reception.receive(frame, packet.length, memoryLimit);
  }

  /** Returns at most 256 bytes for {@link Viewer#receive}. Send them once each network tick. */
  public byte[] acknowledgement() {
    return reception.acknowledgement();
  }

  /** Returns the client's entity for one of the server's, or null if it has none. */
  public @Nullable Entity local(@Nullable Entity remote) {
    return Entity.of(reception.mirrors().local(Entity.bitsOf(remote)));
  }

  /** Returns the server's entity for one of the client's, or null if that is the client's own. */
  public @Nullable Entity remote(@Nullable Entity local) {
    Mirror mirror = mirrorOf(Entity.bitsOf(local));
    return mirror == null ? null : Entity.of(mirror.remote);
  }

  /** Returns the newest of the server's ticks that it has had a packet of. The first is 1. */
  public long tick() {
    return reception.tick();
  }

  /**
   * Keeps the last 32 values of a component's float or double from now on, to draw between ticks.
   *
   * @param indexes the element of a field that has a shape
   */
  public Track track(Class<? extends Record> component, String path, int... indexes) {
    Track track = new Track(this, tracks.size(), layouts.of(component), path, indexes);
    tracks.add(track);
    return track;
  }

  /** Despawns what it mirrors and forgets its viewer, so that it can follow a new one. */
  public void reset() {
    core.requireNoIteration("reset a replica");
    reception.mirrors().retireAll();
    left = reception.connection() == 0 ? left : reception.connection();
    reception = new Reception(core, layouts, tracks);
  }

  @Nullable Mirror mirrorOf(long local) {
    return reception.mirrors().ofLocal(local);
  }
}
