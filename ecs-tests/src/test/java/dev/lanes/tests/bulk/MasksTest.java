package dev.lanes.tests.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.bulk.Mask;
import dev.lanes.tests.save.Jvm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MasksTest extends Scene {
  private final Mask visible = FlagsPool.visible(bodies);
  private final Mask blocked = FlagsPool.blocked(bodies);

  @Test
  void logicLeavesItsOperandsAlone() {
    visible.copyFrom(new boolean[] {true, true, false});
    Mask right = x.greaterThan(2);

    assertThat(visible.and(right).toArray()).containsExactly(false, true, false);
    assertThat(visible.not().or(right).toArray()).containsExactly(false, true, true);
    assertThat(visible.toArray()).containsExactly(true, true, false);
    assertThat(right.toArray()).containsExactly(false, true, true);
  }

  @Test
  void aMaskIsStoredAndReducedPerRow() {
    blocked.set(velocity.greaterThan(0));

    assertThat(world.get(third, Flags.class).blocked()).containsExactly(false, true);
    assertThat(blocked.count()).isEqualTo(3);
    assertThat(blocked.anyPerRow().entities()).containsExactly(first, third);
    assertThat(blocked.allPerRow().entities()).containsExactly(first);
    assertThat(blocked.at(1).entities()).containsExactly(first, third);
    assertThat(blocked.any()).isTrue();
    assertThat(blocked.all()).isFalse();
    assertThat(blocked.fill(true).all()).isTrue();
    assertThat(blocked.not().any()).isFalse();
  }

  @Test
  void aMaskCanBeWrittenUnderAnother() {
    blocked.fillRowsWhere(x.equalTo(3), true, false);
    blocked.fillWhere(velocity.equalTo(8), true);

    assertThat(blocked.toArray()).containsExactly(false, false, true, false, false, true);
    assertThat(Mask.stack(visible, blocked.at(0)).count()).isEqualTo(1);
  }

  @Test
  void selectTakesFromEitherFieldAndChangesNeither() {
    assertThat(velocity.greaterThan(0).select(velocity, position).toArray())
        .containsExactly(3, 4, 3, 4, 5, 8);
    assertThat(position.toArray()).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void aSpeedLimitScalesOnlyTheFastRows() {
    var speed = velocity.norm();
    velocity.setRowsWhere(speed.greaterThan(5), velocity.copy().multiply(5).divideRows(speed));

    assertThat(velocity.toArray()).containsExactly(3, 4, 0, 0, -3, 4);
  }

  @Test
  void aVisitorMayDespawnAndRunOtherOperations() {
    List<Entity> visited = new ArrayList<>();
    blocked
        .fill(false, true)
        .at(1)
        .forEach(
            entity -> {
              blocked.at(0).not();
              visited.add(entity);
              world.despawn(entity);
            });

    assertThat(visited).containsExactly(first, second, third);
    assertThat(world.size()).isZero();
  }

  @Test
  void aVisitorMayNotUpdate() {
    assertRefused(() -> x.atLeast(0).forEachBits(entity -> world.update()), "Cannot update()");
    assertThat(x.atLeast(0).entities()).hasSize(3);
  }

  @Test
  void onlyAScalarMaskNamesEntitiesOrRows() {
    assertRefused(blocked::entities, "shape [2]", "anyPerRow");
    assertRefused(() -> velocity.fillRowsWhere(blocked, 0), "expected shape []");
  }

  @Test
  void theVectorModuleGivesTheSameMasksAndSelections() throws Exception {
    List<String> scalar = Jvm.run(List.of(), VectorMasks.class).lines().toList();
    List<String> flags =
        new ArrayList<>(List.of("--add-modules=jdk.incubator.vector", "-Dlanes.kernels=always"));
    // A narrower vector than a mask's bytes is a case of its own.
    for (String more : List.of("-XX:+UseSerialGC", "-XX:MaxVectorSize=32")) {
      flags.add(more);
      List<String> vector =
          Jvm.run(flags, VectorMasks.class)
              .lines()
              .filter(line -> !line.contains("WARNING"))
              .toList();

      assertThat(vector.subList(0, vector.size() - 1))
          .isEqualTo(scalar.subList(0, scalar.size() - 1));
      assertThat(vector.get(vector.size() - 1))
          .contains("FloatField.compare=KERNEL", "FloatField.select=KERNEL");
    }
  }
}
