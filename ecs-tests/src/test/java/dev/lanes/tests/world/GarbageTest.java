package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** These hold without the JIT's help, so they don't depend on timing. */
class GarbageTest {
  private static final int ENTITIES = 20_000;

  private final World world = GameSchema.newWorld();

  GarbageTest() {
    for (int i = 0; i < ENTITIES; i++) {
      world.spawn(new Position(i, i), new Motion(new float[] {1, 1}));
    }
    world.update();
  }

  @Test
  void aGeneratedLoopAllocatesNothingPerEntity() {
    assertThat(bytesOfASecondRun(() -> RulesSystems.move(world, 1))).isLessThan(ENTITIES);
  }

  @Test
  void accessorsAllocateNothing() {
    List<Entity> entities = world.entities();
    Runnable frame =
        () -> {
          for (Entity entity : entities) {
            PositionAccess positions = PositionAccess.of(world);
            positions.setX(entity, positions.has(entity) ? positions.y(entity.bits()) : 0);
          }
        };
    assertThat(bytesOfASecondRun(frame)).isLessThan(ENTITIES);
  }

  @Test
  void theMeasureSeesGarbage() {
    assertThat(bytesOfASecondRun(world::entities)).isGreaterThan(ENTITIES);
  }

  static long bytesOfASecondRun(Runnable frame) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    frame.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    frame.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
