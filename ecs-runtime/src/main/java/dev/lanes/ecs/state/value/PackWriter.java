package dev.lanes.ecs.state.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes MessagePack to memory. It does not check that the values make a whole. */
public final class PackWriter {
  private static final int MAX_SIZE = Integer.MAX_VALUE - 8;

  private byte[] bytes = new byte[64];
  private int size;

  public int size() {
    return size;
  }

  boolean isNull() {
    return size == 1 && bytes[0] == (byte) Marker.NIL;
  }

  /** Returns the bytes written, and starts again. */
  public byte[] take() {
    byte[] taken = Arrays.copyOf(bytes, size);
    size = 0;
    return taken;
  }

  public void writeNull() {
    put(Marker.NIL);
  }

  public void writeBoolean(boolean value) {
    put(value ? Marker.TRUE : Marker.FALSE);
  }

  public void writeLong(long value) {
    if (value >= -32 && value <= Byte.MAX_VALUE) {
      put((int) value);
    } else {
      int width = value == (byte) value ? 0 : value == (short) value ? 1 : 2;
      width = value == (int) value ? width : 3;
      put(Marker.INT8 + width, value, 1 << width);
    }
  }

  /** Starts a {@code uint 32}, whose four bytes the caller adds. */
  public void beginUint32() {
    put(Marker.UINT8 + 2);
  }

  public void writeFloat(float value) {
    put(Marker.FLOAT32, Float.floatToRawIntBits(value), 4);
  }

  public void writeDouble(double value) {
    put(Marker.FLOAT64, Double.doubleToRawLongBits(value), 8);
  }

  public void writeString(@Nullable String value) {
    if (value == null) {
      writeNull();
    } else if (Spellings.hasLoneSurrogate(value)) {
      ByteBuffer units = ByteBuffer.allocate(value.length() * 2).order(ByteOrder.LITTLE_ENDIAN);
      units.asCharBuffer().put(value);
      writeExtension(Marker.UTF16_EXTENSION, units.array());
    } else {
      byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
      if (utf8.length < 32) {
        put(Marker.FIXSTR + utf8.length);
      } else {
        putLength(Marker.STR8, utf8.length);
      }
      writeRaw(utf8);
    }
  }

  /** Writes the text of a JSON number. */
  public void writeNumeral(String text) {
    writeExtension(Marker.NUMERAL_EXTENSION, text.getBytes(StandardCharsets.ISO_8859_1));
  }

  public void writeBinary(byte[] value) {
    writeBinaryHeader(value.length);
    writeRaw(value);
  }

  /** Starts a {@code bin} of fewer than 2^32 bytes. */
  public void writeBinaryHeader(long length) {
    putLength(Marker.BIN8, length);
  }

  public void writeArrayHeader(int count) {
    putCount(Marker.FIXARRAY, Marker.ARRAY16, count);
  }

  public void writeMapHeader(int count) {
    putCount(Marker.FIXMAP, Marker.MAP16, count);
  }

  /** Puts the header of an array or a map before its contents, which start at this offset. */
  public void insertHeader(int offset, boolean isMap, int count) {
    int end = size;
    if (isMap) {
      writeMapHeader(count);
    } else {
      writeArrayHeader(count);
    }
    byte[] header = Arrays.copyOfRange(bytes, end, size);
    System.arraycopy(bytes, offset, bytes, offset + header.length, end - offset);
    System.arraycopy(header, 0, bytes, offset, header.length);
  }

  public void writeRaw(byte[] raw) {
    reserve(raw.length);
    System.arraycopy(raw, 0, bytes, size, raw.length);
    size += raw.length;
  }

  private void writeExtension(int type, byte[] payload) {
    putLength(Marker.EXT8, payload.length);
    put(type);
    writeRaw(payload);
  }

  /** Writes a length with the first of three markers that holds it: 8, 16 or 32 bits. */
  private void putLength(int marker8, long length) {
    int width = length < 1 << 8 ? 0 : length < 1 << 16 ? 1 : 2;
    put(marker8 + width, length, 1 << width);
  }

  private void putCount(int fixMarker, int marker16, int count) {
    if (count < 16) {
      put(fixMarker + count);
    } else if (count < 1 << 16) {
      put(marker16, count, 2);
    } else {
      put(marker16 + 1, count, 4);
    }
  }

  private void put(int marker) {
    reserve(1);
    bytes[size++] = (byte) marker;
  }

  private void put(int marker, long value, int width) {
    reserve(1 + width);
    bytes[size++] = (byte) marker;
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >> shift);
    }
  }

  private void reserve(int more) {
    long needed = (long) size + more;
    if (needed > MAX_SIZE) {
      throw new OutOfMemoryError("One value is larger than a Java array.");
    }
    if (needed > bytes.length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_SIZE, Math.max(needed, size * 2L)));
    }
  }
}
