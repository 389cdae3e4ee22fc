package dev.lanes.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContenderTest {
  @ParameterizedTest
  @EnumSource
  void noContenderWinsBySkippingWork(Contender contender) {
    int entities = 5_000;
    float[] expected = new float[entities * 2];
    for (int n = 0; n < entities; n++) {
      expected[2 * n] = n + Mover.velocityX(n) * 0.75f;
      expected[2 * n + 1] = -n + Mover.velocityY(n) * 0.75f;
    }
    Mover mover = contender.populate(entities);

    mover.move(0.5f);
    mover.move(0.25f);

    assertThat(mover.positions()).isEqualTo(expected);
  }
}
