package dev.lanes.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HordeAgreementTest {
  @ParameterizedTest
  @EnumSource(names = {"ARTEMIS", "FLEKS"})
  void aPeerEndsInTheSameState(Library peer) {
    HordeGame lanes = HordeGame.of(Library.LANES, 5000);
    HordeGame other = HordeGame.of(peer, 5000);
    long start = lanes.digest();
    for (int tick = 0; tick < 600; tick++) {
      lanes.tick();
      other.tick();
    }
    assertThat(other.digest()).isEqualTo(lanes.digest()).isNotEqualTo(start);
  }
}
