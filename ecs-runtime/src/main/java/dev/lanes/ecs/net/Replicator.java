package dev.lanes.ecs.net;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Mirrors some of a server's world to its viewers, as packets of what each has not acknowledged.
 * Set it up, connect viewers, and call {@link #tick} once each network tick, on the world's thread.
 */
public final class Replicator implements AutoCloseable {
  private static final int DEFAULT_PACKET_SIZE = 1200;
  private static final AtomicLong NEXT_SERIAL = new AtomicLong(1);

  private final Core core;
  private final Layouts layouts;
  private final String reader = "replicator " + NEXT_SERIAL.getAndIncrement();
  private final Map<Layout, BitSet> sent =
      new TreeMap<>(Comparator.comparingInt(layout -> layout.part.id()));
  private final List<EventTap> taps = new ArrayList<>();
  private final List<EventTap.Taken> events = new ArrayList<>();
  private final List<Viewer> viewers = new ArrayList<>();
  private final Living living;
  private final Places seen = new Places();
  private int packetSize = DEFAULT_PACKET_SIZE;
  private @Nullable Broadcast broadcast;
  private long tick;
  private boolean isClosed;

  private Replicator(Core core) {
    this.core = core;
    layouts = new Layouts(core);
    living = new Living(core.index());
  }

  /**
   * Returns a replicator of these components, singletons, relations and events, with the fields of
   * each that a save would hold.
   */
  public static Replicator of(AnyWorld world, Class<?>... types) {
    Replicator replicator = new Replicator(Internals.core(world));
    for (Class<?> type : types) {
      Layout layout = replicator.layouts.of(type);
      replicator.sent.put(layout, layout.savedFields());
    }
    return replicator;
  }

  /**
   * Sends a type with only these fields, and returns this replicator. A client's other fields start
   * as their defaults, and are its own. A path such as {@code "body.mass"} names a nested field.
   */
  public Replicator fields(Class<?> type, String... paths) {
    requireUnstarted("choose fields");
    Layout layout = layouts.of(type);
    sent.put(layout, named(layout, paths));
    return this;
  }

  /**
   * Rounds some floats of a type that is sent to multiples of a step, or with no path all of them,
   * and returns this replicator. One that is 2<sup>29</sup> steps or more from 0 goes as it is.
   */
  public Replicator quantise(Class<?> type, double step, String... paths) {
    requireUnstarted("quantise");
    Layout layout = layouts.of(type);
    if (!Greeting.isStep(step)) {
      throw new EcsException("Cannot quantise to steps of " + step + ". Pass a number above 0.");
    }
    BitSet listed = sent.getOrDefault(layout, new BitSet());
    List<NumberField> floats = new ArrayList<>();
    for (String path : paths.length == 0 ? new String[] {""} : paths) {
      int before = floats.size();
      for (int i : (path.isEmpty() ? listed : layout.named(path)).stream().toArray()) {
        if (listed.get(i) && layout.fields[i] instanceof NumberField field && field.isFloat()) {
          floats.add(field);
        }
      }
      if (floats.size() == before) {
        throw new EcsException(
            "Cannot quantise %s, of which no float or double is sent. List one in Replicator.of or fields first."
                .formatted(layout.name() + (path.isEmpty() ? "" : "." + path)));
      }
    }
    floats.forEach(field -> field.setStep(step));
    return this;
  }

  /** Sets the most bytes of a packet, from 256 to 65,507 and at first 1,200, and returns this. */
  public Replicator packetSize(int bytes) {
    requireUnstarted("set the size of a packet");
    if (bytes < Frame.LEAST_SIZE || bytes > Frame.MOST_SIZE) {
      throw new EcsException(
          "A packet cannot have %s bytes. Pass a size from %s to %s."
              .formatted(bytes, Frame.LEAST_SIZE, Frame.MOST_SIZE));
    }
    packetSize = bytes;
    return this;
  }

  /** Adds a viewer that sees the entities that a filter passes. Each tick asks it of every one. */
  public Viewer connect(LongPredicate filter) {
    Objects.requireNonNull(filter, "filter");
    return add(passed -> living.filter(filter, passed));
  }

  /**
   * Adds a viewer that sees the entities that a function lists each tick, as a query or a spatial
   * index can. Those that it does not list then cost nothing.
   */
  public Viewer connectListing(Consumer<LongConsumer> lister) {
    Objects.requireNonNull(lister, "lister");
    return add(passed -> lister.accept(entity -> living.pass(entity, passed)));
  }

  /** Makes each viewer's packets from the world as it is, which must have nothing queued. */
  public void tick() {
    core.requireAtRest("replicate");
    Shadow shadow = started().shadow();
    tick++;
    List<Viewer> present = List.copyOf(viewers);
    // The user's filters and codecs run first, so one that throws leaves each viewer as it was.
    core.beginIteration();
    try {
      shadow.reserve(core.index().slotCount() + 1);
      seen.reserve(shadow.capacity());
      seen.clear();
      living.forget();
      present.forEach(viewer -> seen.addAll(viewer.look()));
      shadow.refresh(seen, tick);
      taps.forEach(tap -> tap.drainTo(events));
    } finally {
      core.endIteration();
    }
    present.forEach(viewer -> viewer.send(tick, events));
    shadow.forgetChanges();
    events.clear();
  }

  /** Closes its viewers, and stops reading the world's events. */
  @Override
  public void close() {
    List.copyOf(viewers).forEach(Viewer::close);
    core.events().forget(reader);
    isClosed = true;
  }

  void disconnect(Viewer viewer) {
    viewers.remove(viewer);
  }

  private Viewer add(Consumer<Places> filter) {
    Viewer viewer = new Viewer(this, started(), filter, tick);
    viewers.add(viewer);
    return viewer;
  }

  private Broadcast started() {
    if (isClosed) {
      throw new EcsException("This replicator is closed. Make another with Replicator.of.");
    }
    if (broadcast == null) {
      BitWriter greeting = Greeting.write(packetSize, layouts);
      if (greeting.bytes() > packetSize / 2) {
        throw new EcsException(
            "The steps of the quantised fields take %s bytes, over half a packet. Use fewer different steps, or raise packetSize."
                .formatted(greeting.bytes()));
      }
      sent.forEach(
          (layout, fields) -> {
            if (layout.part.kind() == Kind.EVENT) {
              taps.add(new EventTap(layout, fields, reader, core.index()));
            }
          });
      broadcast = new Broadcast(layouts, new Shadow(core, sent), greeting, packetSize);
    }
    return broadcast;
  }

  private void requireUnstarted(String action) {
    if (broadcast != null) {
      throw new EcsException("Cannot " + action + " after connect() or tick(). Do it first.");
    }
  }

  private static BitSet named(Layout layout, String[] paths) {
    BitSet named = new BitSet();
    Arrays.stream(paths).map(layout::named).forEach(named::or);
    return named;
  }
}
