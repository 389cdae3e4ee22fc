package dev.lanes.ecs.lanes;

import dev.lanes.ecs.annotations.DType;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Stale;
import dev.lanes.ecs.spi.ComponentBinding;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a nested record whose fields were reordered after its component was compiled. Generated
 * code makes a record by position and reads it by name, so a value that goes through one comes back
 * in another column. Fields of different types cannot be mixed up, since that fails to link.
 *
 * @param <P> the generated pool
 */
public final class FieldOrder<P> {
  private static final int UNKNOWN = -1;

  private final LaneSet<P> before;
  private final LaneSet<P> after;
  private final List<Integer> nested;

  private FieldOrder(LaneSet<P> lanes, List<Integer> nested) {
    this.nested = nested;
    before = lanes;
    after = lanes.blank(1);
  }

  /** Refuses such a component. Its constructor runs once or twice for each nested field. */
  public static void check(ComponentBinding<?, ?> component) {
    List<Column> columns = Column.of(component.fields());
    List<Integer> nested =
        IntStream.range(0, columns.size())
            .filter(c -> columns.get(c).field().path().contains("."))
            .filter(c -> columns.get(c).dtype() != DType.OBJECT)
            .boxed()
            .toList();
    if (nested.size() > 1) {
      new FieldOrder<>(LaneSet.defaults(component), nested).check();
    }
  }

  private void check() {
    nested.forEach(column -> put(column, false));
    for (int column : nested) {
      int reached = follow(column);
      // A constructor that sorts its arguments moves a value too, but only once.
      if (reached != UNKNOWN && reached != column && follow(reached) != reached) {
        throw Stale.refusal(
            "The record that holds %s.%s has had its fields reordered"
                .formatted(before.componentName(), before.columns().get(column).field().path()));
      }
    }
  }

  /** Returns the one column that is high after a row in which just this one is. */
  private int follow(int column) {
    put(column, true);
    try {
      after.set(0, before.get(0));
    } catch (IncompatibleClassChangeError changed) {
      throw Stale.refusal(
          "A record in %s has changed (%s)".formatted(before.componentName(), changed));
    } catch (RuntimeException | AssertionError | LinkageError refused) {
      return UNKNOWN;
    } finally {
      put(column, false);
    }
    List<Integer> high = nested.stream().filter(this::hasChanged).toList();
    return high.size() == 1 && isHigh(high.get(0)) ? high.get(0) : UNKNOWN;
  }

  private boolean hasChanged(int column) {
    return !Objects.equals(value(after, column), value(before, column));
  }

  private boolean isHigh(int column) {
    put(column, true);
    boolean isSame = !hasChanged(column);
    put(column, false);
    return isSame;
  }

  private static @Nullable Object value(LaneSet<?> lanes, int column) {
    return lanes.columns().get(column).kind().holdsReferences()
        ? lanes.reference(column, 0, 0)
        : (Object) lanes.bits(column, 0, 0);
  }

  /** Writes one of two values that few constructors would refuse. */
  private void put(int column, boolean isHigh) {
    Column described = before.columns().get(column);
    for (int element = 0; element < described.width(); element++) {
      if (described.kind().holdsReferences()) {
        Arrays.fill((Object[]) before.lane(column, element), isHigh ? "b" : "a");
      } else {
        before.setBits(column, element, 0, bits(described, isHigh ? 2 : 1));
      }
    }
  }

  private static long bits(Column column, int level) {
    return switch (column.dtype()) {
      case BOOL -> level - 1;
      case INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32 -> level;
      case FLOAT32 -> Float.floatToIntBits(level / 4f);
      case FLOAT64 -> Double.doubleToLongBits(level / 4.0);
      case ENUM -> level <= column.field().enumConstants().size() ? level : 0;
      case ENTITY -> Handles.bits(level, 1);
      case STRING, OBJECT, AUTO -> throw new IllegalArgumentException(column + " has no bits.");
    };
  }
}
