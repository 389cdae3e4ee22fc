package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.storage.Core;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A client's side of one connection. */
final class Reception {
  /** About what one entity's trail takes. */
  private static final int TRAIL_BYTES = 600;

  private final Layouts layouts;
  private final List<Track> tracks;
  private final Mirrors mirrors;
  private final Failures failures = new Failures();
  private final Settler settler;
  private final Receipts receipts = new Receipts();
  private final Inflow large = new Inflow();
  private final Inflow eventFlow = new Inflow();
  private final Deque<HeldEvent> events = new ArrayDeque<>();
  private long eventBytes;
  private int connection;
  private int packetSize = Frame.MOST_SIZE;

  Reception(Core core, Layouts layouts, List<Track> tracks) {
    this.layouts = layouts;
    this.tracks = tracks;
    mirrors = new Mirrors(core);
    settler = new Settler(core, mirrors, failures);
  }

  Mirrors mirrors() {
    return mirrors;
  }

  int connection() {
    return connection;
  }

  int packetSize() {
    return packetSize;
  }

  long tick() {
    return receipts.tick();
  }

  byte[] acknowledgement() {
    BitWriter out = new BitWriter();
    Frame.begin(out, Frame.Type.ACKNOWLEDGEMENT, layouts.fingerprint(), connection);
    receipts.write(out);
    return Frame.seal(out, connection);
  }

  void receive(Frame frame, int length, long memoryLimit) throws PacketException {
    BitReader in = frame.body();
    Greeting greeting = frame.type() == Frame.Type.GREETING ? Greeting.read(in, layouts) : null;
    if (greeting != null && length > greeting.packetSize()) {
      throw PacketException.malformed("it is larger than it says that a packet may be");
    }
    if (greeting != null && connection == 0) {
      // Harmless if the packet is then refused, as the next greeting replaces them all.
      greeting.applyTo(layouts);
    }
    long tick = in.readSized("a tick", Frame.MOST_NUMBER);
    if (in.readFlag()) {
      long number = in.readSized("a packet's number", Frame.MOST_NUMBER - 1);
      long oldest = number - in.readCount("a span", Math.min(number, Frame.WINDOW - 1));
      if (receipts.wants(number)) {
        Parcel parcel = new Parcel(layouts, mirrors, heldBytes(), memoryLimit);
        parcel.read(in, tick, large, eventFlow);
        receipts.take(number, oldest);
        apply(parcel);
      }
    } else {
      in.finish();
    }
    if (greeting != null && connection == 0) {
      connection = frame.connection();
      packetSize = greeting.packetSize();
    }
    if (tick > receipts.tick()) {
      mirrors.unsettleHubs();
    }
    receipts.hear(tick);
    settler.settle();
    failures.attempt(this::sendEvents);
    failures.rethrow();
  }

  private long heldBytes() {
    long trails = (long) TRAIL_BYTES * tracks.size() * mirrors.size();
    return mirrors.bytes() + trails + large.bytes() + eventFlow.bytes() + eventBytes;
  }

  private void apply(Parcel parcel) {
    parcel.pieces.forEach(Inflow::add);
    for (Update update : parcel.updates) {
      Mirror mirror = mirrors.apply(update);
      if (mirror != null) {
        tracks.forEach(track -> track.sample(mirror, update));
      }
    }
    for (HeldEvent event : parcel.events) {
      events.add(event);
      eventBytes += event.bytes();
    }
  }

  private void sendEvents() {
    while (!events.isEmpty() && isReady(events.getFirst())) {
      settler.send(events.getFirst());
      eventBytes -= events.removeFirst().bytes();
    }
  }

  private boolean isReady(HeldEvent event) {
    for (int i = 0; i < event.needs().size(); i += 2) {
      if (mirrors.ticks.get((int) event.needs().get(i)) < event.needs().get(i + 1)) {
        return false;
      }
    }
    return true;
  }
}
