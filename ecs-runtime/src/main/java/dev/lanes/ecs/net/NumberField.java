package dev.lanes.ecs.net;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.state.image.SavedField;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** A field of numbers, truth values, enum constants or entities. */
final class NumberField extends WireField {
  /** A multiple of the step from here on is sent as it is. */
  private static final double MOST_STEPS = 1 << 29;

  private final DType dtype;
  private final int column;
  private final int width;

  /** What a float is rounded to a multiple of, or 0. */
  private double step;

  NumberField(SavedField saved, DType dtype, int offset) {
    super(saved, offset);
    this.dtype = dtype;
    column = saved.columns().start();
    width = width(dtype);
  }

  boolean isFloat() {
    return dtype == DType.FLOAT32 || dtype == DType.FLOAT64;
  }

  double step() {
    return step;
  }

  void setStep(double step) {
    this.step = step;
  }

  double toDouble(long bits) {
    return dtype == DType.FLOAT32
        ? Float.intBitsToFloat((int) bits)
        : Double.longBitsToDouble(bits);
  }

  long bits(LaneSet<?> lanes, int element, int at) {
    return lanes.bits(column, element, at);
  }

  @Override
  boolean take(LaneSet<?> lanes, int at, Row row) {
    boolean isChanged = false;
    for (int element = 0; element < count; element++) {
      long bits =
          count == 1 ? lanes.bitsAt(lanes.firstArray(column), at) : bits(lanes, element, at);
      bits = step == 0 ? bits : rounded(bits);
      if (row.words[offset + element] != bits) {
        row.words[offset + element] = bits;
        isChanged = true;
      }
    }
    return isChanged;
  }

  @Override
  void write(Row row, BitWriter out, LongPredicate sees) {
    for (int element = 0; element < count; element++) {
      long bits = row.words[offset + element];
      if (step != 0) {
        writeSteps(out, bits);
      } else if (dtype == DType.ENTITY) {
        writeEntity(out, sees.test(bits) ? bits : 0);
      } else if (dtype == DType.ENUM) {
        out.writeCount(bits & 0xFFFF);
      } else if (width > 0) {
        out.write(bits, width);
      } else {
        out.writeSized(BitWriter.zigzag(bits));
      }
    }
  }

  @Override
  void read(BitReader in, Row row) throws PacketException {
    for (int element = 0; element < count; element++) {
      row.words[offset + element] = readOne(in);
    }
  }

  @Override
  void give(Row row, LaneSet<?> lanes, LongUnaryOperator locals) {
    for (int element = 0; element < count; element++) {
      long bits = row.words[offset + element];
      lanes.setBits(column, element, 0, mayRefer() ? locals.applyAsLong(bits) : bits);
    }
  }

  @Override
  void copy(Row from, Row to) {
    System.arraycopy(from.words, offset, to.words, offset, count);
  }

  @Override
  boolean mayRefer() {
    return dtype == DType.ENTITY;
  }

  @Override
  void addReferences(Row row, LongList references) {
    for (int element = 0; mayRefer() && element < count; element++) {
      if (row.words[offset + element] != 0) {
        references.add(row.words[offset + element]);
      }
    }
  }

  private long readOne(BitReader in) throws PacketException {
    if (step != 0) {
      int length = (int) in.read(BitWriter.LENGTH_BITS);
      long code = in.readAfterLength(length);
      return length == BitWriter.ESCAPE ? code : toBits(BitReader.unzigzag(code) * step);
    } else if (dtype == DType.ENTITY) {
      return readEntity(in);
    } else if (dtype == DType.ENUM) {
      return in.readCount("an enum constant", saved.node().enumConstants().size());
    } else if (width > 0) {
      return in.read(width);
    }
    return BitReader.unzigzag(
        dtype == DType.INT64 ? in.readSized() : in.readSized("a 32-bit number", 0xFFFF_FFFFL));
  }

  /** Returns how many bits a value takes, or 0 if that depends on the value. */
  private static int width(DType dtype) {
    return switch (dtype) {
      case BOOL -> 1;
      case INT8, UINT8 -> 8;
      case INT16, UINT16 -> 16;
      case FLOAT32 -> 32;
      case FLOAT64 -> 64;
      case INT32, UINT32, INT64, ENUM, ENTITY, STRING, OBJECT, AUTO -> 0;
    };
  }

  private long rounded(long bits) {
    double steps = Math.rint(toDouble(bits) / step);
    // Through a long, as on the wire, which has no negative zero.
    return Math.abs(steps) < MOST_STEPS ? toBits(((long) steps) * step) : bits;
  }

  private void writeSteps(BitWriter out, long bits) {
    double steps = Math.rint(toDouble(bits) / step);
    if (Math.abs(steps) < MOST_STEPS) {
      out.writeSized(BitWriter.zigzag((long) steps));
    } else {
      out.writeEscaped(bits);
    }
  }

  private long toBits(double value) {
    return dtype == DType.FLOAT32
        ? Float.floatToIntBits((float) value)
        : Double.doubleToLongBits(value);
  }
}
