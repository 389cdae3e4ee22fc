package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneKind;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Block;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Readings;
import dev.lanes.ecs.state.image.SavedField;
import dev.lanes.ecs.state.image.Section;
import dev.lanes.ecs.state.image.Visits;
import dev.lanes.ecs.state.value.PackOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/** Lays out an image as the "world" of a binary file. */
final class WorldPacker {
  /** The most bytes in one {@code bin}, which readers with signed lengths can take too. */
  private static final int MAX_BINARY = 1 << 30;

  private final Pieces out = new Pieces();

  private WorldPacker() {}

  static Pieces pack(Image image, WorldSchema schema, Place place) throws IOException {
    WorldPacker packer = new WorldPacker();
    packer.writeWorld(image, schema, place);
    return packer.out;
  }

  private void writeWorld(Image image, WorldSchema schema, Place place) throws IOException {
    int version = Format.versionFor(image, schema);
    out.pack().writeMapHeader(worldKeys(version));
    out.key("schemaVersion").writeLong(schema.version());
    PackOutput described = new PackOutput("schema", place, LongUnaryOperator.identity());
    described.beginObject();
    for (Section section : image.components()) {
      described.writeName(section.component().name());
      FileSchema.write(section, section.component().fields(), true, described);
    }
    described.endObject();
    out.key("schema").writeRaw(described.finish(Place.NO_POSITION).bytes());
    Allocator allocator = image.allocator();
    if (allocator == null) {
      out.key("allocator").writeNull();
    } else {
      writeAllocator(allocator);
    }
    for (Kind kind : kinds(version)) {
      List<Image.Run> runs = new ArrayList<>();
      image.of(kind).runs().forEach(run -> split(run, runs));
      out.key(keyOf(kind)).writeArrayHeader(runs.size());
      runs.forEach(run -> writeArchetype(run, kind));
    }
    if (version > 1) {
      PackOutput readers = new PackOutput("save", place, LongUnaryOperator.identity());
      image.readings().write(readers);
      out.key(Readings.KEY).writeRaw(readers.finish(Place.NO_POSITION).bytes());
      PackOutput visits = new PackOutput("save", place, LongUnaryOperator.identity());
      Objects.requireNonNullElseGet(image.visits(), Visits::new).write(visits);
      out.key(Visits.KEY).writeRaw(visits.finish(Place.NO_POSITION).bytes());
    }
  }

  /** Returns the kinds that a version has a section for, in order. */
  static List<Kind> kinds(int formatVersion) {
    return Arrays.stream(Kind.values())
        .filter(kind -> formatVersion > 1 || kind != Kind.EVENT)
        .toList();
  }

  static int worldKeys(int formatVersion) {
    return formatVersion == 1 ? 6 : 9;
  }

  static String keyOf(Kind kind) {
    return switch (kind) {
      case COMPONENT -> "archetypes";
      case SINGLETON -> "singletons";
      case RELATION -> "relations";
      case EVENT -> "events";
    };
  }

  private void writeAllocator(Allocator allocator) {
    out.key("allocator").writeMapHeader(3);
    out.key("slots").writeLong(allocator.slots());
    long[] free = allocator.free().toArray();
    out.key("free");
    out.addBinary(new Slice(LaneKind.LONG, free, 0, free.length));
    int[] retired = Arrays.stream(allocator.retired().toArray()).mapToInt(i -> (int) i).toArray();
    out.key("retired");
    out.addBinary(new Slice(LaneKind.INT, retired, 0, retired.length));
  }

  private static void split(Image.Run run, List<Image.Run> runs) {
    int step = (int) Math.max(1, MAX_BINARY / run.block().rowBytes());
    for (int start = run.start(); start < run.end(); start += step) {
      runs.add(new Image.Run(run.block(), start, Math.min(run.end(), start + step)));
    }
  }

  private void writeArchetype(Image.Run run, Kind kind) {
    Block block = run.block();
    out.pack().writeMapHeader(kind == Kind.RELATION ? 5 : 4);
    out.key("components").writeArrayHeader(block.sections().size());
    block.sections().forEach(section -> out.pack().writeString(section.component().name()));
    out.key("indexes");
    out.addBinary(new Slice(LaneKind.INT, block.indexes(), run.start(), run.length()));
    out.key("generations");
    out.addBinary(new Slice(LaneKind.INT, block.generations(), run.start(), run.length()));
    if (kind == Kind.RELATION) {
      out.key("targets");
      out.addBinary(new Slice(LaneKind.LONG, block.targets(), run.start(), run.length()));
    }
    out.key("lanes").writeArrayHeader(block.sections().size());
    for (Section section : block.sections()) {
      List<SavedField> leaves = section.heldLeaves();
      out.pack().writeArrayHeader(leaves.size());
      for (SavedField leaf : leaves) {
        if (leaf.hasCodec() || leaf.node().dtype() == DType.STRING) {
          writeValues(section, leaf, run);
        } else {
          writeLanes(section, leaf, run);
        }
      }
    }
  }

  private void writeLanes(Section section, SavedField leaf, Image.Run run) {
    Column column = section.component().column(leaf);
    out.pack().writeBinaryHeader((long) run.length() * column.width() * column.kind().bytes());
    for (int lane = 0; lane < column.laneCount(); lane++) {
      Object array = section.lanes().lane(leaf.columns().start(), lane);
      out.add(
          new Slice(
              column.kind(), array, run.start() * column.stride(), run.length() * column.stride()));
    }
  }

  private void writeValues(Section section, SavedField leaf, Image.Run run) {
    int width = leaf.values().length();
    out.pack().writeArrayHeader(run.length() * width);
    for (int row = run.start(); row < run.end(); row++) {
      for (int value = 0; value < width; value++) {
        if (leaf.hasCodec()) {
          out.pack().writeRaw(section.coded(row, leaf, value).bytes());
        } else {
          out.pack().writeString(section.string(row, leaf, value));
        }
      }
    }
  }
}
