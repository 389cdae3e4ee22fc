package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.image.Image;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.persist.value.Chunks;
import dev.lanes.ecs.persist.value.PackReader;
import dev.lanes.ecs.persist.value.PackWriter;
import dev.lanes.ecs.save.SaveException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Checks a binary file's format, version and checksum, and takes out its world. */
public final class Envelope {
  static final int KEYS = 6;
  static final String UNCOMPRESSED = "none";
  static final String ZLIB = "zlib";

  /** The key "checksum", and a {@code uint 32}. */
  private static final int TRAILER = 14;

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
    return (firstByte & ~0x0f) == 0x80;
  }

  /** Reads a whole file, letting go of its bytes on the way. */
  public static Image read(Chunks file, LoadContext context) throws IOException {
    return new Envelope(file, context).open();
  }

  private Image open() throws IOException {
    checkVersion();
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
      return new WorldUnpacker(world, context).read(0);
    }
    if (!compression.equals(UNCOMPRESSED) || size != file.remaining() - TRAILER) {
      throw in.malformed("its compression or its size is wrong");
    }
    Image image = new WorldUnpacker(file, context).read(TRAILER);
    checkTrailer();
    return image;
  }

  /** Comes first, since a later version may be summed another way. */
  private void checkVersion() throws SaveException {
    PackWriter start = new PackWriter();
    start.writeString("format");
    start.writeString(Format.NAME);
    start.writeString("version");
    byte[] expected = start.take();
    byte[] found = new byte[expected.length + 1];
    Chunks ahead = file.fork();
    ahead.drop(1);
    int count = Math.max(0, ahead.read(found, 0, found.length));
    int compared = Math.min(count, expected.length);
    if (!Arrays.equals(expected, 0, compared, found, 0, compared)) {
      throw context.place().error(Format.NOT_A_SAVE);
    }
    if (count == found.length) {
      int version = Byte.toUnsignedInt(found[expected.length]);
      Format.checkVersion(
          "format", version, Format.BINARY_VERSION, context.place(), Place.NO_POSITION);
    }
  }

  private void checkSum() throws SaveException {
    Chunks ahead = file.fork();
    CRC32 checksum = new CRC32();
    while (ahead.remaining() > Integer.BYTES) {
      checksum.update(ahead.next(ahead.remaining() - Integer.BYTES));
    }
    byte[] stated = new byte[Integer.BYTES];
    if (ahead.read(stated, 0, stated.length) < stated.length
        || ByteBuffer.wrap(stated).getInt() != (int) checksum.getValue()) {
      throw context
          .place()
          .error("its checksum does not match, so it was cut short or damaged. Use another copy.");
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
        if (inflated.readNBytes(chunk, 0, chunk.length) < chunk.length) {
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
