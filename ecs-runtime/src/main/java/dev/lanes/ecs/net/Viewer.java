package dev.lanes.ecs.net;

import dev.lanes.ecs.EcsException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** One client as the server knows it, from {@link Replicator#connect}. */
public final class Viewer implements AutoCloseable {
  /** Small records, large records and events. */
  private static final int SOURCES = 3;

  private final Replicator replicator;
  private final Broadcast broadcast;
  private final Consumer<Places> filter;

  /** Never 0, which is no connection. */
  private final int connection = new Random().nextInt() | 1;

  private final Sight sight;
  private final Flights flights;
  private final Packer packer;
  private final RecordSender records;
  private final EventSender events;
  private List<byte[]> packets = List.of();
  private int budget = Integer.MAX_VALUE;
  private int firstSource;
  private long tick;
  private boolean isClosed;

  Viewer(Replicator replicator, Broadcast broadcast, Consumer<Places> filter, long tick) {
    this.replicator = replicator;
    this.broadcast = broadcast;
    this.filter = filter;
    this.tick = tick;
    sight = new Sight(broadcast.shadow());
    flights = new Flights(sight, tick);
    packer = new Packer(broadcast, flights, connection);
    records = new RecordSender(broadcast, sight);
    events = new EventSender(broadcast, sight);
  }

  /**
   * Sets the most bytes that one tick's packets may have together, and returns this viewer. What
   * does not fit goes first in a later tick. At first there is no limit.
   */
  public Viewer budget(int bytesPerTick) {
    if (bytesPerTick < broadcast.packetSize()) {
      throw new EcsException(
          "A budget of %s bytes is less than one packet of %s. Raise it, or lower the replicator's packetSize."
              .formatted(bytesPerTick, broadcast.packetSize()));
    }
    budget = bytesPerTick;
    return this;
  }

  /**
   * Hands over the packets of the last {@link Replicator#tick}, each to be sent on its own. There
   * is at least one. Those that are not taken before the next tick count as lost.
   */
  public List<byte[]> packets() {
    List<byte[]> taken = packets;
    packets = List.of();
    return taken;
  }

  /** Takes what {@link Replica#acknowledgement} gave at the client, or refuses it. */
  public void receive(byte[] acknowledgement) throws PacketException {
    Frame frame = Frame.open(acknowledgement, Frame.LEAST_SIZE, broadcast.layouts(), connection);
    if (frame.type() != Frame.Type.ACKNOWLEDGEMENT) {
      throw new PacketException("it is from a server. Pass it to a Replica instead.");
    }
    if (frame.connection() == 0) {
      return;
    }
    if (frame.connection() != connection) {
      throw new PacketException(
          "it acknowledges what this viewer never sent, as it is of another connection. Pass it to its own viewer.");
    }
    flights.acknowledge(Receipts.read(frame.body(), tick, flights.nextNumber()), tick);
    records.dropArrived();
    events.dropArrived();
  }

  /** Returns for how many ticks the client has acknowledged nothing new. */
  public long silentTicks() {
    return tick - flights.heardAt();
  }

  /** Returns how many events it will never get, as a megabyte of others was waiting. */
  public long droppedEvents() {
    return events.dropped();
  }

  /** Stops making packets for it. */
  @Override
  public void close() {
    isClosed = true;
    packets = List.of();
    replicator.disconnect(this);
  }

  /** Asks the filter, and returns what passed. */
  Places look() {
    sight.begin();
    filter.accept(sight.passed);
    return sight.passed;
  }

  void send(long now, List<EventTap.Taken> taken) {
    if (isClosed) {
      return;
    }
    tick = now;
    sight.advance(now);
    flights.expire(now);
    taken.forEach(event -> events.offer(event, now));
    packer.begin(now, budget);
    long before = flights.nextNumber();
    boolean hadRoom = true;
    for (int i = 0; i < SOURCES; i++) {
      hadRoom &=
          switch ((firstSource + i) % SOURCES) {
            case 0 -> records.sendSmall(packer, now);
            case 1 -> records.sendLarge(packer, now);
            default -> events.send(packer);
          };
    }
    packets = packer.finish();
    // A turn in which the window let nothing through is no turn.
    if (flights.nextNumber() > before) {
      firstSource = hadRoom ? 0 : (firstSource + 1) % SOURCES;
    }
  }
}
