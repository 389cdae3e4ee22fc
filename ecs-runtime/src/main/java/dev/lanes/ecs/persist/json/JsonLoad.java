package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.persist.Metered;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.persist.migrate.Intake;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Readings;
import dev.lanes.ecs.state.image.SavedComponent;
import dev.lanes.ecs.state.image.Visits;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Reads the layout of a JSON save, or of a microecs one, with its keys in any order. */
public final class JsonLoad {
  private static final List<String> SAVE_KEYS =
      List.of(
          "format",
          "version",
          "schemaVersion",
          "schema",
          "allocator",
          "selection",
          "singletons",
          "entities",
          "relations",
          "events",
          Readings.KEY,
          Visits.KEY);
  private static final List<String> EDGE_KEYS = List.of("source", "target", "fields");
  private static final List<String> ALLOCATOR_KEYS = List.of("slots", "free", "retired");
  private static final List<String> ENTITY_KEYS = List.of("id", "components");

  private final JsonInput in;
  private final LoadContext context;
  private final LongSupplier position;
  private final JsonHeader header;
  private final Intake intake;
  private final EntitySink sink;

  /** The file's fields, for each component in which a number may have to change its dtype. */
  private final Map<String, List<FileField>> retyped = new HashMap<>();

  /** Null for a file that names its format. */
  private final @Nullable MicroecsEntity microecs;

  private @Nullable Allocator allocator;
  private boolean isSelection;

  private JsonLoad(JsonInput in, JsonHeader header, LoadContext context) {
    this.in = in;
    this.header = header;
    this.context = context;
    position = in::position;
    intake = new Intake(context, header.schemaVersion(), header.schema());
    sink = intake.sink(Kind.COMPONENT);
    microecs = header.isMarked() ? null : new MicroecsEntity(context);
    header
        .schema()
        .components()
        .forEach(
            (name, fields) -> {
              if (intake.direct(Kind.COMPONENT) == null
                  || !hasSameDTypes(fields, context.catalog().find(name))) {
                retyped.put(name, fields);
              }
            });
  }

  /** Reads a stream to its end. {@code size} is its length, or 0 if that is unknown. */
  public static Image read(InputStream bytes, long size, LoadContext context) throws IOException {
    Rewindable twice = new Rewindable(bytes);
    JsonInput first = new JsonInput(twice, context.limits(), context.place());
    JsonHeader header = JsonHeader.read(first, context.catalog().schema());
    twice.rewind();
    context.progress().begin(size, LoadContext.READ);
    InputStream watched = new Metered(twice, context.progress()::advance);
    JsonLoad load =
        new JsonLoad(new JsonInput(watched, context.limits(), context.place()), header, context);
    load.readSaveOrFirstFault();
    return load.intake.finish(load.allocator, load.isSelection);
  }

  private static boolean hasSameDTypes(List<FileField> fields, @Nullable SavedComponent today) {
    return today != null
        && FileField.pair(fields, today.fields(), (old, now) -> old.dtype() == now.node().dtype())
            != null;
  }

  /** Text that isn't JSON is met again here, where its entity and field are known. */
  private void readSaveOrFirstFault() throws IOException {
    try {
      readSave();
    } catch (SaveException error) {
      // Any other error may be due to a header that lies beyond the bad text.
      if (header.unreadable() == null || in.isBroken()) {
        throw error;
      }
    }
    if (header.unreadable() != null) {
      throw header.unreadable();
    }
  }

  private void readSave() throws IOException {
    Set<String> seen = new HashSet<>();
    in.beginObject();
    while (in.hasNext()) {
      String key = readKey(seen);
      switch (key) {
        case "allocator" -> allocator = readAllocator();
        case "$schema" -> in.skipValue();
        case "selection" -> isSelection = in.readBoolean();
        case "entities" -> in.readEach(this::readEntity);
        case "singletons" -> readSingletons();
        case "relations" -> readRelations();
        case "events" -> readEvents();
        case Readings.KEY -> intake.readings().read(in);
        case Visits.KEY -> intake.setVisits(Visits.read(in));
        default -> {
          if (!JsonHeader.KEYS.contains(key)
              && (microecs == null || !MicroecsSave.KEYS.contains(key))) {
            throw unknownKey(
                key, SAVE_KEYS, "\"singletons\", \"relations\" or an entity's \"components\"");
          }
          in.skipValue();
        }
      }
    }
    if (!context.isPatch()) {
      require(seen, "the save", "entities");
    }
    in.endObject();
    in.endFile();
  }

  private Allocator readAllocator() throws IOException {
    long start = in.position();
    long slots = 0;
    LongList free = new LongList();
    LongList retired = new LongList();
    Set<String> seen = new HashSet<>();
    in.beginObject();
    while (in.hasNext()) {
      String key = readKey(seen);
      switch (key) {
        case "slots" -> slots = in.readLong();
        case "free" -> in.readEach(() -> free.add(in.readId()));
        case "retired" -> in.readEach(() -> retired.add(in.readInt()));
        default -> throw unknownKey(key, ALLOCATOR_KEYS);
      }
    }
    require(seen, "the allocator", "slots");
    in.endObject();
    return new Allocator(slots, free, retired, start);
  }

  private void readEntity() throws IOException {
    boolean hasId = false;
    boolean hasComponents = false;
    sink.beginEntity();
    in.beginObject();
    while (in.hasNext()) {
      String key = in.readName();
      if (key.equals("id")) {
        hasId = once(key, hasId);
        long id = in.readId();
        long at = in.position();
        sink.setId(Ids.checkOwn(id, in.place(), at), at);
      } else if (key.equals("components")) {
        hasComponents = once(key, hasComponents);
        if (microecs != null && in.peek() == ValueReader.Kind.ARRAY) {
          microecs.readNames(in);
        } else {
          readComponents(sink);
        }
      } else if (microecs != null && key.equals("data")) {
        microecs.readData(in);
      } else {
        throw unknownKey(key, ENTITY_KEYS, "the entity's \"components\"");
      }
    }
    if (microecs != null) {
      microecs.drainInto(sink);
    }
    in.endObject();
    sink.endEntity();
  }

  private void readSingletons() throws IOException {
    EntitySink singletons = intake.sink(Kind.SINGLETON);
    singletons.beginEntity();
    readComponents(singletons);
    singletons.endEntity();
  }

  private void readRelations() throws IOException {
    EntitySink edges = intake.sink(Kind.RELATION);
    Set<String> seen = new HashSet<>();
    in.beginObject();
    while (in.hasNext()) {
      String relation = readKey(seen);
      in.readEach(() -> readEdge(relation, edges));
    }
    in.endObject();
  }

  private void readEdge(String relation, EntitySink edges) throws IOException {
    Set<String> seen = new HashSet<>();
    edges.beginEntity();
    in.beginObject();
    boolean isWanted = edges.beginComponent(relation, position);
    while (in.hasNext()) {
      String key = readKey(seen);
      switch (key) {
        case "source" -> edges.setId(in.readId(), in.position());
        case "target" -> edges.setTarget(in.readId());
        case "fields" -> {
          if (isWanted) {
            readFields(retyped.get(relation), edges);
          } else {
            in.skipValue();
          }
        }
        default -> throw unknownKey(key, EDGE_KEYS);
      }
    }
    require(seen, "this edge", "source");
    require(seen, "this edge", "target");
    in.endObject();
    if (isWanted) {
      edges.endComponent();
    }
    edges.endEntity();
  }

  private void readEvents() throws IOException {
    EntitySink events = intake.sink(Kind.EVENT);
    Set<String> seen = new HashSet<>();
    in.beginObject();
    while (in.hasNext()) {
      String event = readKey(seen);
      in.readEach(
          () -> {
            events.beginEntity();
            readComponent(event, events);
            events.endEntity();
          });
    }
    in.endObject();
  }

  private void readComponents(EntitySink sink) throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      readComponent(in.readName(), sink);
    }
    in.endObject();
  }

  private void readComponent(String name, EntitySink sink) throws IOException {
    if (sink.beginComponent(name, position)) {
      readFields(retyped.get(name), sink);
      sink.endComponent();
    } else {
      in.skipValue();
    }
  }

  private void readFields(@Nullable List<FileField> described, EntitySink sink) throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      String name = in.readName();
      if (described == null) {
        sink.field(name, in);
      } else {
        in.place().setField(Wording.clip(name));
        Packed value = in.readPacked(FileField.named(described, name));
        in.place().setField("");
        sink.field(name, PackInput.exact(value, in.place()));
      }
    }
    in.endObject();
  }

  private String readKey(Set<String> seen) throws IOException {
    String key = in.readName();
    once(key, !seen.add(key));
    return key;
  }

  /** Refuses a key that has been seen, and otherwise returns that it now has. */
  private boolean once(String key, boolean isSeen) throws SaveException {
    if (isSeen) {
      throw in.error(Wording.repeated(key));
    }
    return true;
  }

  private void require(Set<String> seen, String owner, String key) throws SaveException {
    if (!seen.contains(key)) {
      throw in.error(owner + " has no \"" + key + "\". Add it.");
    }
  }

  /** {@code home} is where a component with that name would go. */
  private SaveException unknownKey(String key, List<String> known, String home) {
    return context.catalog().find(key) == null
        ? unknownKey(key, known)
        : in.error(Wording.quote(key) + " is out of place. Move it into " + home + ".");
  }

  private SaveException unknownKey(String key, List<String> known) {
    if (known.stream().anyMatch(each -> Wording.isNear(key, each))) {
      return in.error(Wording.unknown("key", key, known));
    }
    List<String> quoted = known.stream().map(Wording::quote).toList();
    return in.error(
        "there is no key %s. Move or remove it: the keys here are %s."
            .formatted(Wording.quote(key), String.join(", ", quoted)));
  }
}
