package dev.lanes.tests.fixed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.annotations.ForEach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplaceReferencesTest {
  private static final String BOTH = "dev.lanes.tests.fixed.Arena#bothKinds";
  private static final Entity WIDE = Entity.of(0, 1);
  private static final Entity DEAD = Entity.of(1, 1);
  private static final Entity LEADER = Entity.of(2, 1);
  private static final Entity HUNTER = Entity.of(4, 1);

  @ForEach(changed = Arena.Hull.class)
  static void changedHulls(Entity entity, Arena_HullView hull, List<Entity> seen) {
    seen.add(entity);
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void everyKindOfFieldIsReplacedOnceAndOnlyThoseRowsChange(AnyWorld world) {
    Arena.populate(world);
    ReplaceReferencesTestSystems.changedHulls(world, new ArrayList<>());

    world.replaceReferences(Map.of(DEAD, WIDE, LEADER, HUNTER, HUNTER, LEADER));

    assertThat(world.get(HUNTER, Arena.Hull.class)).isEqualTo(new Arena.Hull(-3, WIDE, (byte) 0));
    assertThat(world.singleton(Arena.Clock.class)).isEqualTo(new Arena.Clock(9, HUNTER));
    assertThat(world.get(WIDE, Arena.Wide.class))
        .usingRecursiveComparison()
        .isEqualTo(Arena.wide(LEADER));
    List<Entity> seen = new ArrayList<>();
    ReplaceReferencesTestSystems.changedHulls(world, seen);
    assertThat(seen).containsExactly(HUNTER);
  }

  @ParameterizedTest
  @MethodSource(BOTH)
  void aRefusedCallChangesNothing(AnyWorld world) {
    long before = Arena.populate(world).checksum();

    assertThatThrownBy(() -> world.replaceReferences(Map.of(LEADER, WIDE, HUNTER, DEAD)))
        .hasMessageContaining("point references at");
    assertThatThrownBy(() -> world.replaceReferences(Collections.singletonMap(null, WIDE)))
        .hasMessageContaining("to null");
    assertThat(world.checksum()).isEqualTo(before);

    world.spawn();
    assertThatThrownBy(() -> world.replaceReferences(Map.of(LEADER, WIDE)))
        .hasMessageContaining("update()");
  }
}
