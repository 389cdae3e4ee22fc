package dev.lanes.tests.world;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class DTypeTest {
  @Schema(components = Everything.class)
  interface All {}

  private final World world = DTypeTest_AllSchema.newWorld();
  private final EverythingAccess access = EverythingAccess.of(world);
  private final Entity entity = world.spawnDefaults(Everything.class);

  DTypeTest() {
    world.update();
  }

  @Test
  void theDefaultIsZeroOrNull() {
    assertThat(world.get(entity, Everything.class))
        .isEqualTo(
            new Everything(
                false, (byte) 0, (short) 0, 0, 0, 0, 0, 0, (short) 0, 0, 0, 0, 0, 0, null, null,
                null, 0, null));
  }

  @Test
  void everyDtypeSurvivesStagingAndASwapRemove() {
    List<String> notes = new ArrayList<>();
    Everything value =
        new Everything(
            true,
            Byte.MIN_VALUE,
            Short.MIN_VALUE,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            -128,
            -32_768,
            Integer.MIN_VALUE,
            (short) 255,
            65_535,
            4_294_967_295L,
            Float.NaN,
            -0.0,
            0.5,
            "text",
            Thread.State.NEW,
            entity,
            entity.bits(),
            notes);
    Entity last = world.spawn(value);
    world.despawn(entity);
    world.update();

    assertThat(world.get(last, Everything.class)).isEqualTo(value);
    assertThat(access.get(last)).isEqualTo(value);
    assertThat(access.notes(last)).isSameAs(notes);
  }

  @Test
  void eachNarrowDtypeTakesItsWholeRangeAndNoMore() {
    assertRange(v -> access.setNarrow8(entity, (int) v), () -> access.narrow8(entity), -128, 127);
    assertRange(v -> access.setNarrow16(entity, v), () -> access.narrow16(entity), -32_768, 32_767);
    assertRange(
        v -> access.setNarrow32(entity, v),
        () -> access.narrow32(entity),
        Integer.MIN_VALUE,
        Integer.MAX_VALUE);
    assertRange(v -> access.setUint8(entity, (short) v), () -> access.uint8(entity), 0, 255);
    assertRange(v -> access.setUint16(entity, (int) v), () -> access.uint16(entity), 0, 65_535);
    assertRange(v -> access.setUint32(entity, v), () -> access.uint32(entity), 0, 4_294_967_295L);
  }

  @Test
  void float32OnADoubleRoundsButNeverOverflows() {
    access.setRounded(entity, 0.1);
    assertThat(access.rounded(entity)).isEqualTo((double) 0.1f);
    assertRefused(() -> access.setRounded(entity, 1e300), "Everything.rounded", "FLOAT32");
    access.setRounded(entity, Double.NEGATIVE_INFINITY);
    assertThat(access.rounded(entity)).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @Test
  void anEntityFieldHasALongFormAndMayBeNull() {
    access.setTarget(entity.bits(), entity.bits());
    assertThat(access.target(entity)).isEqualTo(entity);
    access.setTarget(entity, null);
    assertThat(access.targetBits(entity)).isZero();
  }

  @Test
  void rawLanesAreStoredNarrow() {
    access.setUint8(entity, (short) 255);
    access.setState(entity, Thread.State.RUNNABLE);
    EverythingPool pool = EverythingPool.of(world.query().archetypes().get(0));

    assertThat(pool.uint8()[0]).isEqualTo((byte) -1);
    assertThat(pool.state()[0]).isEqualTo((short) 2);
  }

  private void assertRange(LongConsumer set, LongSupplier get, long min, long max) {
    set.accept(min);
    assertThat(get.getAsLong()).isEqualTo(min);
    set.accept(max);
    assertRefused(
        () -> set.accept(max + 1), entity, (max + 1) + " does not fit", min + " to " + max);
    assertRefused(() -> set.accept(min - 1), (min - 1) + " does not fit");
    assertThat(get.getAsLong()).isEqualTo(max);
  }
}
