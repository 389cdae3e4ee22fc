package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.Schema;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WholeWritesTest {
  @Schema(components = Path.class, maxEntities = 4)
  interface Trails {}

  record Point(int x, int y) {
    @Override
    public int y() {
      return refuseNegative(y);
    }
  }

  @Component
  record Path(int id, Point start, @Field(shape = 2) Point[] stops, int length) {
    @Override
    public int length() {
      return refuseNegative(length);
    }
  }

  private static final Point GOOD = new Point(5, 5);
  private static final Point BAD = new Point(5, -1);

  static List<AnyWorld> worlds() {
    return List.of(
        WholeWritesTest_TrailsSchema.newWorld(), WholeWritesTest_TrailsSchema.newFixedWorld());
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void anAccessorThatThrowsLeavesEveryFieldAsItWas(AnyWorld world) {
    Entity entity = world.spawnDefaults(Path.class);
    world.update();
    long before = world.checksum();
    WholeWritesTest_PathAccess paths = WholeWritesTest_PathAccess.of(world);

    List<ThrowingCallable> writes =
        List.of(
            () -> world.set(entity, new Path(1, GOOD, new Point[] {GOOD, GOOD}, -1)),
            () -> world.set(entity, new Path(1, BAD, new Point[] {GOOD, GOOD}, 1)),
            () -> paths.set(entity, new Path(1, GOOD, new Point[] {GOOD, BAD}, 1)),
            () -> paths.setStart(entity, BAD),
            () -> paths.ref(entity).setStops(new Point[] {GOOD, BAD}));

    for (ThrowingCallable write : writes) {
      assertThatThrownBy(write).hasMessage("negative");
      assertThat(world.checksum()).isEqualTo(before);
    }
  }

  private static int refuseNegative(int value) {
    if (value < 0) {
      throw new IllegalStateException("negative");
    }
    return value;
  }
}
