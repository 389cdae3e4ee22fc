package dev.lanes.demo.view;

import static dev.lanes.demo.view.Timestep.TICK_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimestepTest {
  private long now;
  private final Timestep timestep = new Timestep(() -> now);

  @Test
  void aSecondOfShortFramesMakesSixtyTicks() {
    int ticks = 0;
    for (int frame = 0; frame < 250; frame++) {
      now += 4_000_000;
      ticks += timestep.advance(() -> {});
    }

    assertThat(ticks).isEqualTo(60);
  }

  @Test
  void aLongPauseIsNotMadeUpFor() {
    now += 1000 * TICK_NANOS;

    assertThat(timestep.advance(() -> {})).isEqualTo(Timestep.MAX_TICKS_A_FRAME);
    assertThat(timestep.advance(() -> {})).isZero();
  }

  @Test
  void slowTicksGetAFrameEach() {
    now += 3 * TICK_NANOS;

    assertThat(timestep.advance(() -> now += 2 * TICK_NANOS)).isOne();
  }
}
