package dev.lanes.ecs.spi;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a fixed world, as little-endian numbers. Those on the heap are reached through their
 * array, which HotSpot 17 compiles to faster code than it does a buffer.
 */
public final class Memory {
  private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

  /** Apart, so that TeaVM, which has no such handles, never meets them. */
  private static final class Views {
    static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(short[].class, ORDER);
    static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ORDER);
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ORDER);
    static final VarHandle FLOATS = MethodHandles.byteArrayViewVarHandle(float[].class, ORDER);
    static final VarHandle DOUBLES = MethodHandles.byteArrayViewVarHandle(double[].class, ORDER);
    static final VarHandle BUFFER_FLOATS =
        MethodHandles.byteBufferViewVarHandle(float[].class, ORDER);
    static final VarHandle BUFFER_DOUBLES =
        MethodHandles.byteBufferViewVarHandle(double[].class, ORDER);
    static final VarHandle BUFFER_SHORTS =
        MethodHandles.byteBufferViewVarHandle(short[].class, ORDER);
    static final VarHandle BUFFER_INTS = MethodHandles.byteBufferViewVarHandle(int[].class, ORDER);
    static final VarHandle BUFFER_LONGS =
        MethodHandles.byteBufferViewVarHandle(long[].class, ORDER);
  }

  private final ByteBuffer buffer;
  private final byte @Nullable [] array;

  /** Where the bytes start in the array, or else in the buffer. */
  private final int start;

  private final int size;

  /** Shares a buffer's bytes from its position to its limit, which must not then be lowered. */
  public Memory(ByteBuffer bytes) {
    array = bytes.hasArray() ? bytes.array() : null;
    buffer = (array == null ? bytes.duplicate() : ByteBuffer.wrap(array)).order(ORDER);
    start = bytes.position() + (array == null ? 0 : bytes.arrayOffset());
    size = bytes.remaining();
  }

  /** Returns how many bytes it has. */
  public int size() {
    return size;
  }

  /** Returns a new buffer over the same bytes. */
  public ByteBuffer buffer() {
    return buffer.duplicate().limit(start + size).position(start).slice();
  }

  /** Reads a {@code BOOL}. */
  public boolean getBoolean(int at) {
    return getByte(at) != 0;
  }

  /** Writes a {@code BOOL}. */
  public void putBoolean(int at, boolean value) {
    putByte(at, (byte) (value ? 1 : 0));
  }

  /** Reads 1 byte. */
  public byte getByte(int at) {
    return array != null ? array[start + at] : buffer.get(start + at);
  }

  /** Writes 1 byte. */
  public void putByte(int at, byte value) {
    if (array != null) {
      array[start + at] = value;
    } else {
      buffer.put(start + at, value);
    }
  }

  /** Reads 2 bytes. */
  public short getShort(int at) {
    if (Platform.isTeaVm()) {
      return buffer.getShort(start + at);
    }
    return array != null
        ? (short) Views.SHORTS.get(array, start + at)
        : (short) Views.BUFFER_SHORTS.get(buffer, start + at);
  }

  /** Writes 2 bytes. */
  public void putShort(int at, short value) {
    if (Platform.isTeaVm()) {
      buffer.putShort(start + at, value);
    } else if (array != null) {
      Views.SHORTS.set(array, start + at, value);
    } else {
      Views.BUFFER_SHORTS.set(buffer, start + at, value);
    }
  }

  /** Reads 4 bytes. */
  public int getInt(int at) {
    if (Platform.isTeaVm()) {
      return buffer.getInt(start + at);
    }
    return array != null
        ? (int) Views.INTS.get(array, start + at)
        : (int) Views.BUFFER_INTS.get(buffer, start + at);
  }

  /** Writes 4 bytes. */
  public void putInt(int at, int value) {
    if (Platform.isTeaVm()) {
      buffer.putInt(start + at, value);
    } else if (array != null) {
      Views.INTS.set(array, start + at, value);
    } else {
      Views.BUFFER_INTS.set(buffer, start + at, value);
    }
  }

  /** Reads 8 bytes. */
  public long getLong(int at) {
    if (Platform.isTeaVm()) {
      return buffer.getLong(start + at);
    }
    return array != null
        ? (long) Views.LONGS.get(array, start + at)
        : (long) Views.BUFFER_LONGS.get(buffer, start + at);
  }

  /** Writes 8 bytes. */
  public void putLong(int at, long value) {
    if (Platform.isTeaVm()) {
      buffer.putLong(start + at, value);
    } else if (array != null) {
      Views.LONGS.set(array, start + at, value);
    } else {
      Views.BUFFER_LONGS.set(buffer, start + at, value);
    }
  }

  /** Reads a {@code FLOAT32}. */
  public float getFloat(int at) {
    if (Platform.isTeaVm()) {
      return buffer.getFloat(start + at);
    }
    return array != null
        ? (float) Views.FLOATS.get(array, start + at)
        : (float) Views.BUFFER_FLOATS.get(buffer, start + at);
  }

  /** Writes a {@code FLOAT32}, with one NaN for all, since processors make different ones. */
  public void putFloat(int at, float value) {
    float stored = Float.isNaN(value) ? Float.NaN : value;
    if (Platform.isTeaVm()) {
      buffer.putFloat(start + at, stored);
    } else if (array != null) {
      Views.FLOATS.set(array, start + at, stored);
    } else {
      Views.BUFFER_FLOATS.set(buffer, start + at, stored);
    }
  }

  /** Reads a {@code FLOAT64}. */
  public double getDouble(int at) {
    if (Platform.isTeaVm()) {
      return buffer.getDouble(start + at);
    }
    return array != null
        ? (double) Views.DOUBLES.get(array, start + at)
        : (double) Views.BUFFER_DOUBLES.get(buffer, start + at);
  }

  /** Writes a {@code FLOAT64}, with one NaN for all, since processors make different ones. */
  public void putDouble(int at, double value) {
    double stored = Double.isNaN(value) ? Double.NaN : value;
    if (Platform.isTeaVm()) {
      buffer.putDouble(start + at, stored);
    } else if (array != null) {
      Views.DOUBLES.set(array, start + at, stored);
    } else {
      Views.BUFFER_DOUBLES.set(buffer, start + at, stored);
    }
  }

  /** Reads a signed number of 1, 2, 4 or 8 bytes. */
  public long get(int at, int bytes) {
    return switch (bytes) {
      case 1 -> getByte(at);
      case 2 -> getShort(at);
      case 4 -> getInt(at);
      default -> getLong(at);
    };
  }

  /** Writes the low 1, 2, 4 or 8 bytes of a number. */
  public void put(int at, int bytes, long value) {
    switch (bytes) {
      case 1 -> putByte(at, (byte) value);
      case 2 -> putShort(at, (short) value);
      case 4 -> putInt(at, (int) value);
      default -> putLong(at, value);
    }
  }

  /** Copies all of it to an array of its size. */
  public void copyTo(byte[] target) {
    if (array != null) {
      System.arraycopy(array, start, target, 0, target.length);
    } else {
      buffer.get(start, target);
    }
  }

  /** Overwrites all of it from an array of its size. */
  public void copyFrom(byte[] source) {
    if (array != null) {
      System.arraycopy(source, 0, array, start, source.length);
    } else {
      buffer.put(start, source);
    }
  }

  /** Zeroes some bytes. */
  public void clear(int from, int length) {
    int at = from;
    for (; at <= from + length - Long.BYTES; at += Long.BYTES) {
      putLong(at, 0);
    }
    for (; at < from + length; at++) {
      putByte(at, (byte) 0);
    }
  }
}
