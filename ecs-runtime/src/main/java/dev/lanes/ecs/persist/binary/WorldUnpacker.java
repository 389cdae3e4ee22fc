package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.match.FileField;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.persist.match.ImageBuilder;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.persist.migrate.Intake;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Ids;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Wording;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Readings;
import dev.lanes.ecs.state.image.Visits;
import dev.lanes.ecs.state.value.Chunks;
import dev.lanes.ecs.state.value.PackInput;
import dev.lanes.ecs.state.value.PackReader;
import dev.lanes.ecs.state.value.PackWriter;
import dev.lanes.ecs.state.value.Packed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the "world" of a binary file. */
final class WorldUnpacker {
  private final Chunks bytes;
  private final LoadContext context;
  private final Place place;
  private final PackReader in;
  private final Map<String, FileComponent> components = new HashMap<>();
  private long entities;

  WorldUnpacker(Chunks bytes, LoadContext context) {
    this.bytes = bytes;
    this.context = context;
    place = context.place();
    in = new PackReader(bytes, context.limits(), place);
  }

  /** Reads a world that this many bytes follow. */
  Image read(int formatVersion, long following) throws IOException {
    context.progress().begin(bytes.remaining(), LoadContext.READ);
    in.requireMap(WorldPacker.worldKeys(formatVersion));
    long stated = in.key("schemaVersion").readLong();
    int newest = context.catalog().schema().version();
    int version = Format.checkVersion("schema", stated, newest, place, Place.NO_POSITION);
    FileSchema schema = FileSchema.read(in.key("schema").readPacked(new PackWriter()), place);
    Intake intake = new Intake(context, version, schema);
    for (Map.Entry<String, List<FileField>> entry : schema.components().entrySet()) {
      components.put(entry.getKey(), new FileComponent(entry.getKey(), entry.getValue(), in));
    }
    Allocator allocator = readAllocator();
    for (Kind kind : WorldPacker.kinds(formatVersion)) {
      int archetypes = in.key(WorldPacker.keyOf(kind)).readArrayHeader();
      for (entities = 0; archetypes > 0; archetypes--) {
        long before = bytes.remaining();
        readArchetype(intake, kind);
        context.progress().advance(before - bytes.remaining());
      }
    }
    if (formatVersion > 1) {
      intake
          .readings()
          .read(PackInput.exact(in.key(Readings.KEY).readPacked(new PackWriter()), place));
      Packed visits = in.key(Visits.KEY).readPacked(new PackWriter());
      intake.setVisits(Visits.read(PackInput.exact(visits, place)));
    }
    if (bytes.remaining() != following) {
      throw in.malformed("its world does not have the size that it declares");
    }
    return intake.finish(allocator, allocator == null);
  }

  private @Nullable Allocator readAllocator() throws SaveException {
    if (in.key("allocator").peek() == PackReader.Type.NIL) {
      in.readNull();
      return null;
    }
    in.requireMap(3);
    long slots = in.key("slots").readLong();
    long[] free = new long[elements("free", Long.BYTES)];
    new Slice(LaneKind.LONG, free, 0, free.length).read(bytes);
    int[] retired = new int[elements("retired", Integer.BYTES)];
    new Slice(LaneKind.INT, retired, 0, retired.length).read(bytes);
    Allocator allocator = new Allocator(slots, new LongList(), new LongList(), Place.NO_POSITION);
    Arrays.stream(free).forEach(allocator.free()::add);
    Arrays.stream(retired).forEach(allocator.retired()::add);
    return allocator;
  }

  private void readArchetype(Intake intake, Kind kind) throws IOException {
    in.requireMap(kind == Kind.RELATION ? 5 : 4);
    List<FileComponent> listed = new ArrayList<>();
    for (int count = in.key("components").readArrayHeader(); count > 0; count--) {
      String name = in.readString();
      FileComponent component = components.get(name);
      if (component == null) {
        throw in.malformed("its schema lacks the component " + Wording.quote(name));
      }
      listed.add(component);
    }
    int rows = elements("indexes", Integer.BYTES);
    entities += rows;
    if (rows == 0
        || (kind == Kind.SINGLETON && entities > 1)
        || ((kind == Kind.RELATION || kind == Kind.EVENT) && listed.size() != 1)) {
      throw in.malformed(
          "an entry of \""
              + WorldPacker.keyOf(kind)
              + "\" has the wrong number of rows or components");
    }
    context.limits().checkEntities(entities, place, Place.NO_POSITION);
    ImageBuilder builder = intake.direct(kind);
    BulkRows bulk = builder == null ? null : BulkRows.matching(listed, builder, context.catalog());
    if (bulk != null) {
      Block block = bulk.append(rows);
      readIds(block, block.size() - rows, rows, kind);
      in.key("lanes").requireArray(listed.size());
      bulk.read(block, rows, in, bytes);
    } else {
      Block ids = new Block(List.of(), rows);
      readIds(ids, 0, rows, kind);
      in.key("lanes").requireArray(listed.size());
      new ChangedRows(listed, rows, in, bytes).drainInto(intake.sink(kind), ids, kind, context);
    }
  }

  private void readIds(Block block, int first, int rows, Kind kind) throws SaveException {
    new Slice(LaneKind.INT, block.indexes(), first, rows).read(bytes);
    in.key("generations").requireBinary((long) rows * Integer.BYTES);
    new Slice(LaneKind.INT, block.generations(), first, rows).read(bytes);
    boolean isOwned = kind == Kind.COMPONENT || kind == Kind.RELATION;
    for (int row = first; isOwned && row < first + rows; row++) {
      Ids.checkOwn(block.id(row), place, Place.NO_POSITION);
    }
    if (kind == Kind.RELATION) {
      in.key("targets").requireBinary((long) rows * Long.BYTES);
      new Slice(LaneKind.LONG, block.targets(), first, rows).read(bytes);
      for (int row = first; row < first + rows; row++) {
        Ids.checkOwn(block.target(row), place, Place.NO_POSITION);
      }
    }
  }

  /** Reads a key and the header of a {@code bin}, and returns how many elements that has. */
  private int elements(String key, int width) throws SaveException {
    long length = in.key(key).readBinaryHeader();
    if (length % width != 0) {
      throw in.malformed("\"" + key + "\" ends within an element");
    }
    return (int) (length / width);
  }
}
