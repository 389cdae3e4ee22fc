package dev.lanes.ecs.state.value;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads MessagePack from memory. No length or count is believed beyond the bytes that remain. */
public final class PackReader {
  /** What a value is. */
  public enum Type {
    NIL,
    BOOLEAN,
    INTEGER,
    FLOAT32,
    FLOAT64,
    NUMERAL,
    STRING,
    BINARY,
    ARRAY,
    MAP
  }

  private final Chunks bytes;
  private final Limits limits;
  private final Place place;
  private final boolean isFile;

  /** The value whose header has been read, if any. */
  private @Nullable Type type;

  /** Its bits if it is a scalar, and otherwise its length or count. */
  private long number;

  private boolean isUtf16;

  /** Reads the bytes of a file. */
  public PackReader(Chunks bytes, Limits limits, Place place) {
    this(bytes, limits, place, true);
  }

  /** Reads a value that this process packed. */
  public PackReader(Packed value, Place place) {
    this(Chunks.of(value.bytes()), Limits.NONE, place, false);
  }

  private PackReader(Chunks bytes, Limits limits, Place place, boolean isFile) {
    this.bytes = bytes;
    this.limits = limits;
    this.place = place;
    this.isFile = isFile;
  }

  /**
   * Returns a second reader at the same value, so that it can be refused without being consumed.
   */
  PackReader lookAhead() {
    PackReader ahead = new PackReader(bytes.fork(), limits, place, isFile);
    ahead.type = type;
    ahead.number = number;
    ahead.isUtf16 = isUtf16;
    return ahead;
  }

  public static boolean startsMap(int marker) {
    return (marker & ~0x0f) == Marker.FIXMAP || (marker & ~1) == Marker.MAP16;
  }

  public Type peek() throws SaveException {
    Type next = type;
    if (next == null) {
      next = readHeader((int) unsigned(1));
      type = next;
    }
    return next;
  }

  public void readNull() throws SaveException {
    take(Type.NIL);
  }

  public boolean readBoolean() throws SaveException {
    return take(Type.BOOLEAN) != 0;
  }

  public long readLong() throws SaveException {
    return take(Type.INTEGER);
  }

  public float readFloat() throws SaveException {
    return Float.intBitsToFloat((int) take(Type.FLOAT32));
  }

  public double readDouble() throws SaveException {
    return Double.longBitsToDouble(take(Type.FLOAT64));
  }

  public String readNumeral() throws SaveException {
    return new String(payload(take(Type.NUMERAL)), StandardCharsets.ISO_8859_1);
  }

  public String readString() throws SaveException {
    long length = take(Type.STRING);
    // A character takes at most three bytes.
    if (length > 3L * limits.stringLength()) {
      throw place.error(limits.tooLong());
    }
    byte[] payload = payload(length);
    String text =
        isUtf16
            ? ByteBuffer.wrap(payload).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString()
            : new String(payload, StandardCharsets.UTF_8);
    if (text.length() > limits.stringLength()) {
      throw place.error(limits.tooLong());
    }
    return text;
  }

  public @Nullable String readNullableString() throws SaveException {
    if (peek() == Type.NIL) {
      readNull();
      return null;
    }
    return readString();
  }

  public byte[] readBinary() throws SaveException {
    return payload(readBinaryHeader());
  }

  /** Returns the length of a {@code bin}, whose bytes the caller must take from the chunks. */
  public long readBinaryHeader() throws SaveException {
    return take(Type.BINARY);
  }

  public int readArrayHeader() throws SaveException {
    return (int) take(Type.ARRAY);
  }

  public int readMapHeader() throws SaveException {
    return (int) take(Type.MAP);
  }

  /** Reads a map's key, which must be this one. */
  public PackReader key(String key) throws SaveException {
    if (!readString().equals(key)) {
      throw malformed("the key \"" + key + "\" is not in its place");
    }
    return this;
  }

  /** Reads the header of a map that must have this many keys. */
  public void requireMap(int keys) throws SaveException {
    require(Type.MAP, keys);
  }

  /** Reads the header of an array that must have this many values. */
  public void requireArray(long values) throws SaveException {
    require(Type.ARRAY, values);
  }

  /** Reads the header of a {@code bin} that must have this many bytes. */
  public void requireBinary(long length) throws SaveException {
    require(Type.BINARY, length);
  }

  /** Skips the next value, with all that it contains. */
  void skipValue() throws SaveException {
    for (long pending = 1; pending > 0; pending--) {
      Type skipped = peek();
      long size = take(skipped);
      switch (skipped) {
        case ARRAY -> pending += size;
        case MAP -> pending += 2 * size;
        case NUMERAL, STRING, BINARY -> bytes.drop(size);
        default -> {}
      }
    }
  }

  /** Reads the next value whole, by way of an empty writer. */
  public Packed readPacked(PackWriter scratch) throws SaveException {
    copyValue(scratch, 0);
    return new Packed(scratch.take(), Place.NO_POSITION);
  }

  /** Returns the error for bytes that are not laid out as the format says. */
  public SaveException malformed(String problem) {
    return place.error(
        "it does not follow the binary format: " + problem + ". Check the program that wrote it.");
  }

  private void copyValue(PackWriter out, int depth) throws SaveException {
    long inner = 0;
    switch (peek()) {
      case NIL -> {
        readNull();
        out.writeNull();
      }
      case BOOLEAN -> out.writeBoolean(readBoolean());
      case INTEGER -> out.writeLong(readLong());
      case FLOAT32 -> out.writeFloat(readFloat());
      case FLOAT64 -> out.writeDouble(readDouble());
      case NUMERAL -> out.writeNumeral(readNumeral());
      case STRING -> out.writeString(readString());
      case BINARY -> out.writeBinary(readBinary());
      case ARRAY -> {
        inner = open(depth, readArrayHeader());
        out.writeArrayHeader((int) inner);
      }
      case MAP -> {
        inner = 2L * open(depth, readMapHeader());
        out.writeMapHeader((int) (inner / 2));
      }
    }
    for (long i = 0; i < inner; i++) {
      copyValue(out, depth + 1);
    }
  }

  private void require(Type sized, long size) throws SaveException {
    long found = take(sized);
    if (found != size) {
      throw malformed("expected " + sized + " of size " + size + ", but found size " + found);
    }
  }

  private int open(int depth, int count) throws SaveException {
    if (depth == limits.depth()) {
      throw place.error(limits.tooDeep());
    }
    return count;
  }

  private long take(Type expected) throws SaveException {
    if (peek() != expected) {
      throw malformed("expected " + expected + ", but found " + peek());
    }
    type = null;
    return number;
  }

  private Type readHeader(int marker) throws SaveException {
    if (marker < Marker.FIXMAP || marker >= Marker.NEGATIVE_FIXINT) {
      return scalar(Type.INTEGER, (byte) marker);
    } else if (marker < Marker.FIXARRAY) {
      return sized(Type.MAP, marker - Marker.FIXMAP);
    } else if (marker < Marker.FIXSTR) {
      return sized(Type.ARRAY, marker - Marker.FIXARRAY);
    } else if (marker < Marker.NIL) {
      return sized(Type.STRING, marker - Marker.FIXSTR);
    } else if (marker == Marker.NIL) {
      return Type.NIL;
    } else if (marker < Marker.FALSE) {
      throw malformed("the byte 0xc1 starts no value");
    } else if (marker < Marker.BIN8) {
      return scalar(Type.BOOLEAN, marker - Marker.FALSE);
    } else if (marker < Marker.EXT8) {
      return sized(Type.BINARY, unsigned(1 << (marker - Marker.BIN8)));
    } else if (marker < Marker.FLOAT32) {
      return extension(unsigned(1 << (marker - Marker.EXT8)));
    } else if (marker == Marker.FLOAT32) {
      return scalar(Type.FLOAT32, unsigned(4));
    } else if (marker == Marker.FLOAT64) {
      return scalar(Type.FLOAT64, unsigned(8));
    } else if (marker < Marker.FIXEXT1) {
      return scalar(Type.INTEGER, integer(marker));
    } else if (marker < Marker.STR8) {
      return extension(1L << (marker - Marker.FIXEXT1));
    } else if (marker < Marker.ARRAY16) {
      return sized(Type.STRING, unsigned(1 << (marker - Marker.STR8)));
    } else if (marker < Marker.MAP16) {
      return sized(Type.ARRAY, unsigned(2 << (marker - Marker.ARRAY16)));
    }
    return sized(Type.MAP, unsigned(2 << (marker - Marker.MAP16)));
  }

  private long integer(int marker) throws SaveException {
    int width = 1 << ((marker - Marker.UINT8) % 4);
    long bits = unsigned(width);
    if (marker >= Marker.INT8) {
      int unused = Long.SIZE - 8 * width;
      return bits << unused >> unused;
    }
    if (bits < 0) {
      throw malformed("an integer is beyond 2^63 - 1");
    }
    return bits;
  }

  private Type extension(long length) throws SaveException {
    long extension = unsigned(1);
    if (extension == Marker.NUMERAL_EXTENSION && !isFile) {
      return sized(Type.NUMERAL, length);
    }
    if (extension != Marker.UTF16_EXTENSION || length % 2 != 0) {
      throw malformed("there is no extension type " + extension + " of " + length + " bytes");
    }
    sized(Type.STRING, length);
    isUtf16 = true;
    return Type.STRING;
  }

  private Type scalar(Type scalar, long bits) {
    number = bits;
    return scalar;
  }

  private Type sized(Type sized, long size) throws SaveException {
    // Every element takes at least a byte.
    if (size > bytes.remaining() || (sized != Type.BINARY && size > Integer.MAX_VALUE - 8)) {
      throw malformed("a value declares a size of " + size + ", which the file does not hold");
    }
    number = size;
    isUtf16 = false;
    return sized;
  }

  private byte[] payload(long length) throws SaveException {
    if (length > Integer.MAX_VALUE - 8) {
      throw malformed("a value is larger than a Java array");
    }
    byte[] payload = new byte[(int) length];
    bytes.read(payload, 0, payload.length);
    return payload;
  }

  private long unsigned(int width) throws SaveException {
    if (width > bytes.remaining()) {
      throw malformed("it ends within a value");
    }
    long value = 0;
    for (int i = 0; i < width; i++) {
      value = value << 8 | bytes.read();
    }
    return value;
  }
}
