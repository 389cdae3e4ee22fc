package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.value.Chunks;
import dev.lanes.ecs.state.value.PackReader;
import dev.lanes.ecs.state.value.PackWriter;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Checks a binary file's format, version and checksum, and takes out its world. */
public final class Envelope {
  static final int KEYS = 6;
  static final String UNCOMPRESSED = "none";
  static final String ZLIB = "zlib";

  private static final List<String> START = List.of("format", Format.NAME, "version");

  private static final String DAMAGED =
      "its checksum does not match, so it was cut short or damaged. Use another copy.";
  private static final List<String> LATER_KEYS =
      List.of("version", "compression", "size", "world", "checksum");

  /** The most that deflate can shrink anything by. */
  private static final int BEST_RATIO = 1032;

  private static final int CHUNK = 256 << 10;

  private final Chunks file;
  private final LoadContext context;
  private final PackReader in;

  private Envelope(Chunks file, LoadContext context) {
    this.file = file;
    this.context = context;
    in = new PackReader(file, context.limits(), context.place());
  }

  /** Returns whether a file that starts with this byte is binary. No text starts with these. */
  public static boolean isBinary(int firstByte) {
    return PackReader.startsMap(firstByte);
  }

  /** Reads a whole file, letting go of its bytes on the way. */
  public static Image read(Chunks file, LoadContext context) throws IOException {
    return new Envelope(file, context).open();
  }

  private Image open() throws IOException {
    int version = readVersion();
    checkSum();
    in.requireMap(KEYS);
    in.key("format").readString();
    in.key("version").readLong();
    String compression = in.key("compression").readString();
    long size = in.key("size").readLong();
    in.key("world");
    if (compression.equals(ZLIB)) {
      Chunks world = inflate(size);
      checkTrailer();
      return new WorldUnpacker(world, context).read(version, 0);
    }
    if (!compression.equals(UNCOMPRESSED) || size < 0 || size > file.remaining()) {
      throw in.malformed("its compression or its size is wrong");
    }
    Image image = new WorldUnpacker(file, context).read(version, file.remaining() - size);
    checkTrailer();
    return image;
  }

  /** Comes first, since a later version may be summed another way. */
  private int readVersion() throws SaveException {
    Place place = context.place();
    PackReader ahead = new PackReader(file.fork(), Limits.DEFAULT, place);
    List<String> start = new ArrayList<>();
    long version;
    try {
      ahead.readMapHeader();
      while (start.size() < START.size() && start.equals(START.subList(0, start.size()))) {
        start.add(ahead.readString());
      }
      version = start.equals(START) ? ahead.readLong() : 0;
    } catch (SaveException unreadable) {
      throw place.error(start.size() > 1 || isCutWithinStart() ? DAMAGED : Format.NOT_A_SAVE);
    }
    if (start.equals(START)) {
      return Format.checkVersion(
          "format", version, Format.NEWEST_VERSION, place, Place.NO_POSITION);
    }
    if (start.contains(Format.NAME) || LATER_KEYS.contains(start.get(0))) {
      throw in.malformed("its first keys are not \"format\" and then \"version\"");
    }
    throw place.error(Format.NOT_A_SAVE);
  }

  private boolean isCutWithinStart() {
    PackWriter written = new PackWriter();
    written.writeMapHeader(KEYS);
    START.forEach(written::writeString);
    byte[] start = written.take();
    byte[] found = new byte[start.length];
    int count = file.fork().read(found, 0, found.length);
    return Arrays.equals(start, 0, count, found, 0, count);
  }

  private void checkSum() throws SaveException {
    Chunks ahead = file.fork();
    CRC32 checksum = new CRC32();
    while (ahead.remaining() > Integer.BYTES) {
      ByteBuffer next = ahead.next(ahead.remaining() - Integer.BYTES);
      checksum.update(next.array(), next.arrayOffset() + next.position(), next.remaining());
    }
    byte[] stated = new byte[Integer.BYTES];
    if (ahead.read(stated, 0, stated.length) < stated.length
        || ByteBuffer.wrap(stated).getInt() != (int) checksum.getValue()) {
      throw context.place().error(DAMAGED);
    }
  }

  private void checkTrailer() throws SaveException {
    in.key("checksum").readLong();
    if (file.remaining() > 0) {
      throw in.malformed("there is more after the checksum");
    }
  }

  private Chunks inflate(long size) throws IOException {
    context.limits().checkBytes(size, "it decompresses to", context.place());
    Chunks packed = new Chunks();
    for (int chunks = in.readArrayHeader(); chunks > 0; chunks--) {
      packed.add(in.readBinary());
    }
    if (size < 0 || size > packed.remaining() * BEST_RATIO) {
      throw in.malformed("it declares a size of " + size + ", which its data cannot have");
    }
    Chunks world = new Chunks();
    try (InputStream inflated = new InflaterInputStream(packed)) {
      while (world.remaining() < size) {
        byte[] chunk = new byte[(int) Math.min(CHUNK, size - world.remaining())];
        if (Chunks.readUpTo(inflated, chunk) < chunk.length) {
          break;
        }
        world.add(chunk);
        context.progress().advance(0);
      }
      if (world.remaining() < size || inflated.read() >= 0) {
        throw in.malformed("it does not decompress to the " + size + " bytes that it declares");
      }
    } catch (ZipException | EOFException notZlib) {
      throw in.malformed("its world is not a zlib stream");
    }
    return world;
  }
}
