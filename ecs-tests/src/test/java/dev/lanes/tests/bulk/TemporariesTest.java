package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lanes.ecs.bulk.FloatField;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.ecs.bulk.Workspace;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TemporariesTest extends Scene {
  private final Workspace workspace = new Workspace();

  @Test
  void aTemporaryIsRefusedOnceRowsHaveMoved() {
    FloatField speed = velocity.norm();
    FloatField mixed = FloatField.stack(x, speed);
    Mask fast = speed.greaterThan(1);
    world.despawn(first);
    world.update();

    assertRefused(speed::sum, "norm(Motion.velocity)", "rows have moved");
    assertRefused(() -> speed.fill(0), "rows have moved");
    assertRefused(() -> position.add(mixed), "rows have moved");
    assertRefused(() -> x.fillWhere(fast, 0), "rows have moved");
    assertRefused(fast::entities, "rows have moved");
    assertThat(x.sum()).isEqualTo(8);
  }

  @Test
  void aTemporaryOutlivesAnIdleUpdateAndAQueuedNewArchetype() {
    FloatField speed = velocity.norm();
    world.update();
    world.add(first, new Red());
    world.addDefault(second, Doubles.class);

    assertThat(x.set(speed).toArray()).containsExactly(5, 0, 10);
  }

  @Test
  void aResetEndsTheTemporariesOfThatWorkspaceOnly() {
    Mask fast = velocity.using(workspace).norm().greaterThan(1);
    FloatField own = velocity.norm();
    workspace.reset();

    assertRefused(fast::count, "Workspace has been reset");
    assertThat(own.sum()).isEqualTo(15);
  }

  @Test
  void aResetFromInsideAVisitEndsTheVisit() {
    Mask all = x.using(workspace).atLeast(0);

    assertRefused(() -> all.forEach(entity -> workspace.reset()), "Workspace has been reset");
  }

  @Test
  void recycledTemporariesNeverShareMemoryHoweverManyThereAre() {
    FloatField source = x.using(workspace);
    for (int frame = 0; frame < 3; frame++) {
      workspace.reset();
      world.add(spawn(0, 0, 0, 0), frame == 1 ? new Red() : new Blue());
      world.update();
      List<FloatField> copies =
          IntStream.range(0, 100).mapToObj(i -> source.copy().add(i)).toList();

      for (int i = 0; i < copies.size(); i++) {
        assertThat(copies.get(i).sum()).isEqualTo(9 + i * source.rows());
      }
    }
  }

  @Test
  void aWarmFrameWithAWorkspaceMakesNoGarbagePerEntity() {
    int entities = 200_000;
    for (int i = 0; i < entities; i++) {
      world.spawnDefaults(Position.class, Motion.class, Flags.class, Ints.class);
    }
    world.update();
    FloatField recycling = velocity.using(workspace);
    for (int warmUp = 0; warmUp < 3; warmUp++) {
      bytesOfAFrame(recycling);
    }

    assertThat(bytesOfAFrame(recycling)).isLessThan(entities / 4);
    assertThat(bytesOfAFrame(velocity)).isGreaterThan(entities * 4L);
  }

  private long bytesOfAFrame(FloatField field) {
    world.spawnDefaults(Position.class, Motion.class, Flags.class, Ints.class);
    world.update();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    workspace.reset();
    FloatField speed = field.norm();
    field.setRowsWhere(speed.greaterThan(5), field.copy().divideRows(speed));
    position.addScaled(field, 0.1f).transform(new float[][] {{0, -1}, {1, 0}});
    FlagsPool.blocked(bodies).set(field.lessThan(0).not());
    IntsPool.b(world.query(Ints.class)).add(1).sum();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
