package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.processor.bodies.Struct.Member;
import dev.lanes.ecs.processor.bodies.Struct.Path;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** One scalar of a component, reached through its raw array so that no accessor hides a bit. */
record Lane(
    String name, Member field, Method pool, Method array, List<Integer> indexes, int elements) {
  static List<Lane> allOf(Struct struct, Class<?> poolClass) throws NoSuchMethodException {
    List<Lane> lanes = new ArrayList<>();
    Method pool = poolClass.getMethod("of", Archetype.class);
    for (Path path : struct.scalars()) {
      boolean isRows = path.end().isRows();
      Class<?>[] types = new Class<?>[isRows ? 0 : path.shape().size()];
      Arrays.fill(types, int.class);
      Method array = poolClass.getMethod(path.getter(), types);
      List<List<Integer>> positions = positions(path.shape());
      for (List<Integer> at : positions) {
        String name = struct.name() + "." + path.getter() + (at.isEmpty() ? "" : at);
        lanes.add(new Lane(name, path.end(), pool, array, at, isRows ? positions.size() : 1));
      }
    }
    return lanes;
  }

  void fill(Archetype archetype, Supplier<Number> values) {
    Object lane = in(archetype);
    for (int row = 0; row < archetype.size(); row++) {
      Number value = values.get();
      int at = cell(row);
      if (lane instanceof float[] floats) {
        floats[at] = value.floatValue();
      } else if (lane instanceof double[] doubles) {
        doubles[at] = value.doubleValue();
      } else if (lane instanceof long[] longs) {
        longs[at] = value.longValue();
      } else if (lane instanceof int[] ints) {
        ints[at] = value.intValue();
      } else if (lane instanceof short[] shorts) {
        shorts[at] = value.shortValue();
      } else if (lane instanceof byte[] bytes) {
        bytes[at] = value.byteValue();
      } else {
        ((boolean[]) lane)[at] = value.intValue() != 0;
      }
    }
  }

  /** Returns the bits of each row. A real number is a double's, with one pattern for every NaN. */
  long[] read(Archetype archetype) {
    Object lane = in(archetype);
    long[] bits = new long[archetype.size()];
    Arrays.setAll(bits, row -> bits(lane, cell(row)));
    return bits;
  }

  String show(long bits) {
    if (field.type().isReal()) {
      double value = Double.longBitsToDouble(bits);
      return field.type() == Type.FLOAT ? (float) value + "f" : "" + value;
    }
    if (field.type() == Type.MOOD && bits >= 0 && bits <= Components.MOODS.size()) {
      return bits == 0 ? "null" : Components.MOODS.get((int) bits - 1);
    }
    return "" + (field.dtype().startsWith("U") ? bits & field.max() : bits);
  }

  private static long bits(Object lane, int at) {
    if (lane instanceof float[] floats) {
      return Double.doubleToLongBits(floats[at]);
    } else if (lane instanceof double[] doubles) {
      return Double.doubleToLongBits(doubles[at]);
    } else if (lane instanceof long[] longs) {
      return longs[at];
    } else if (lane instanceof int[] ints) {
      return ints[at];
    } else if (lane instanceof short[] shorts) {
      return shorts[at];
    } else if (lane instanceof byte[] bytes) {
      return bytes[at];
    }
    return ((boolean[]) lane)[at] ? 1 : 0;
  }

  /** The only {@code ROWS} field has one dimension. */
  private int cell(int row) {
    return field.isRows() ? row * elements + indexes.get(0) : row;
  }

  private Object in(Archetype archetype) {
    try {
      Object[] arguments = field.isRows() ? new Object[0] : indexes.toArray();
      return array.invoke(pool.invoke(null, archetype), arguments);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  private static List<List<Integer>> positions(List<Integer> shape) {
    if (shape.isEmpty()) {
      return List.of(List.of());
    }
    List<List<Integer>> positions = new ArrayList<>();
    for (List<Integer> start : positions(shape.subList(0, shape.size() - 1))) {
      for (int i = 0; i < shape.get(shape.size() - 1); i++) {
        List<Integer> position = new ArrayList<>(start);
        position.add(i);
        positions.add(position);
      }
    }
    return positions;
  }
}
