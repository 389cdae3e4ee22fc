package dev.lanes.ecs.persist.binary;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.persist.Format;
import dev.lanes.ecs.persist.Outlet;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Image;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A binary file that is ready to be written: the envelope around a packed world. */
public final class BinarySave {
  /** The fraction of a save's progress that compressing takes. */
  private static final double COMPRESSED = 0.9;

  private final Pieces file = new Pieces();
  private final Place place;
  private final Progress progress;

  public BinarySave(
      Image image, WorldSchema schema, boolean compressed, Place place, Progress progress)
      throws IOException {
    this.place = place;
    this.progress = progress;
    Pieces world = WorldPacker.pack(image, schema, place);
    file.pack().writeMapHeader(Envelope.KEYS);
    file.key("format").writeString(Format.NAME);
    file.key("version").writeLong(Format.versionFor(image, schema));
    file.key("compression").writeString(compressed ? Envelope.ZLIB : Envelope.UNCOMPRESSED);
    file.key("size").writeLong(world.size());
    file.key("world");
    if (compressed) {
      List<byte[]> chunks = deflate(world);
      file.pack().writeArrayHeader(chunks.size());
      chunks.forEach(chunk -> file.addBinary(Slice.of(chunk)));
    } else {
      file.addAll(world);
    }
    file.key("checksum").beginUint32();
  }

  public void writeTo(OutputStream out) throws IOException {
    CRC32 checksum = new CRC32();
    progress.begin(file.size(), 1);
    file.writeTo(new CheckedOutputStream(out, checksum), progress);
    out.write(ByteBuffer.allocate(Integer.BYTES).putInt((int) checksum.getValue()).array());
    out.flush();
  }

  public byte[] toBytes() throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Outlet.newArray(file.size() + Integer.BYTES, place));
    writeTo(new Outlet(bytes::put));
    return bytes.array();
  }

  private List<byte[]> deflate(Pieces world) throws IOException {
    List<byte[]> chunks = new ArrayList<>();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    OutputStream kept =
        new Outlet((bytes, at, count) -> chunks.add(Arrays.copyOfRange(bytes, at, at + count)));
    progress.begin(world.size(), COMPRESSED);
    try (OutputStream out = new DeflaterOutputStream(kept, deflater, 64 << 10)) {
      world.writeTo(out, progress);
    } finally {
      deflater.end();
    }
    return chunks;
  }
}
