package dev.lanes.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FieldsAgreementTest {
  @Test
  void wholeFieldsBounceAsTheSystemsDo() {
    FieldsBenchmark byKernel = populated();
    FieldsBenchmark byFields = populated();

    for (int frame = 0; frame < 600; frame++) {
      byKernel.bounceByKernel();
      byKernel.bounceByKernel();
      byFields.bounceByFields();
      byFields.bounceByAbs();
    }

    assertThat(byFields.world.diff(byKernel.world)).isEmpty();
  }

  private static FieldsBenchmark populated() {
    FieldsBenchmark benchmark = new FieldsBenchmark();
    benchmark.entities = 500;
    benchmark.populate();
    return benchmark;
  }
}
