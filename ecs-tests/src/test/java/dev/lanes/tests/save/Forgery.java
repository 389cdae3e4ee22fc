package dev.lanes.tests.save;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

/** Makes binary files that have a right checksum, whatever else is wrong with them. */
final class Forgery {
  private Forgery() {}

  /** Rewrites a file's last four bytes. */
  static byte[] sealed(byte[] file) {
    CRC32 checksum = new CRC32();
    checksum.update(file, 0, file.length - 4);
    ByteBuffer.wrap(file).putInt(file.length - 4, (int) checksum.getValue());
    return file;
  }

  /**
   * Returns an uncompressed save with a value of its world replaced. A step is a key or an index.
   */
  static byte[] replacing(byte[] file, Value replacement, Object... steps) throws IOException {
    byte[] world =
        pack(replace(SpecReader.get(SpecReader.parse(file), "world"), replacement, List.of(steps)));
    return envelope("none", world.length, world);
  }

  /** Returns a compressed file of these bytes, which declares this size. */
  static byte[] compressed(byte[] world, long size) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(world);
    }
    return envelope(
        "zlib", size, pack(ValueFactory.newArray(ValueFactory.newBinary(packed.toByteArray()))));
  }

  static Value ints(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return ValueFactory.newBinary(bytes.array());
  }

  private static byte[] envelope(String compression, long size, byte[] world) throws IOException {
    try (MessageBufferPacker out = MessagePack.newDefaultBufferPacker()) {
      out.packMapHeader(6)
          .packString("format")
          .packString("lanes-save")
          .packString("version")
          .packInt(1);
      out.packString("compression").packString(compression).packString("size").packLong(size);
      out.packString("world").writePayload(world).packString("checksum").packLong(0xffffffffL);
      return sealed(out.toByteArray());
    }
  }

  private static byte[] pack(Value value) throws IOException {
    try (MessageBufferPacker out = MessagePack.newDefaultBufferPacker()) {
      out.packValue(value);
      return out.toByteArray();
    }
  }

  private static Value replace(Value value, Value replacement, List<Object> steps) {
    if (steps.isEmpty()) {
      return replacement;
    }
    List<Object> rest = steps.subList(1, steps.size());
    if (steps.get(0) instanceof Integer index) {
      List<Value> elements = new ArrayList<>(value.asArrayValue().list());
      elements.set(index, replace(elements.get(index), replacement, rest));
      return ValueFactory.newArray(elements);
    }
    Map<Value, Value> entries = new LinkedHashMap<>(value.asMapValue().map());
    Value key = ValueFactory.newString((String) steps.get(0));
    entries.put(key, replace(entries.get(key), replacement, rest));
    return ValueFactory.newMap(entries);
  }
}
