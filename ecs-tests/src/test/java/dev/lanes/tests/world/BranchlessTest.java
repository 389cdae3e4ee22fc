package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Branchless;
import java.util.List;
import org.junit.jupiter.api.Test;

class BranchlessTest {
  @Test
  void isPositiveIsExactForEveryMagnitude() {
    for (float value :
        new float[] {
          Float.MIN_VALUE, Float.MIN_NORMAL, 0.3f, 1, Float.MAX_VALUE, Float.POSITIVE_INFINITY
        }) {
      assertThat(Branchless.isPositive(value)).isEqualTo(1f);
      assertThat(Float.floatToIntBits(Branchless.isPositive(-value))).isZero();
    }
    assertThat(
            List.of(
                Branchless.isPositive(0),
                Branchless.isPositive(-0f),
                Branchless.isPositive(Float.NaN)))
        .containsExactly(0f, 0f, Float.NaN);
  }

  @Test
  void selectIsExactHoweverFarApartTheValuesAre() {
    assertThat(Branchless.select(1, Float.MIN_VALUE, -Float.MAX_VALUE)).isEqualTo(Float.MIN_VALUE);
    assertThat(Branchless.select(0, Float.MAX_VALUE, 0.1f)).isEqualTo(0.1f);
  }

  @Test
  void anUnchosenInfinityGivesNanAsTheManualWarns() {
    assertThat(Branchless.select(1, 2, Float.POSITIVE_INFINITY)).isNaN();
  }
}
