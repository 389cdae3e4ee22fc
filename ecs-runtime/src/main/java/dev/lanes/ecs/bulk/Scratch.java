package dev.lanes.ecs.bulk;

import dev.lanes.ecs.annotations.DType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A thread's short lanes for gathered rows. Their size does not depend on the entity count. */
final class Scratch {
  static final int ROWS = 256;

  private static final ThreadLocal<Scratch> OF_THREAD = ThreadLocal.withInitial(Scratch::new);

  private final Map<DType, List<Object>> lanes = new EnumMap<>(DType.class);

  private Scratch() {}

  /** Returns this thread's lane with that number. */
  static Object lane(DType dtype, int number) {
    List<Object> made = OF_THREAD.get().lanes.computeIfAbsent(dtype, key -> new ArrayList<>());
    while (made.size() <= number) {
      made.add(Moves.newLane(dtype, ROWS));
    }
    return made.get(number);
  }
}
