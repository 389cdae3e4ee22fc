package dev.lanes.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
  /** No multiple of 16, so that a loop over 512-bit vectors has a tail. */
  private static final int ENTITIES = 2200;

  /** Enough for every entity to die and revive, and to be replaced or to burn. */
  private static final int FRAMES = 250;

  @ParameterizedTest
  @EnumSource
  void everyLibraryEndsAWorkloadInTheSameState(Workload workload) {
    float[][] earlier = {};
    for (int frames : new int[] {0, 3, FRAMES}) {
      float[][] expected = run(Library.ARRAYS, workload, frames);
      assertThat(Arrays.deepEquals(expected, earlier)).isFalse();
      for (Library library : Library.values()) {
        if (!library.runs(workload)) {
          continue;
        }
        assertThat(Arrays.deepEquals(run(library, workload, frames), expected))
            .as("%s after %d frames", library, frames)
            .isTrue();
      }
      earlier = expected;
    }
  }

  private static float[][] run(Library library, Workload workload, int frames) {
    Simulation simulation = library.create(workload, ENTITIES).populate();
    for (int frame = 0; frame < frames; frame++) {
      simulation.frame();
    }
    if (simulation instanceof MoverSimulation movers) {
      assertThat(movers.count()).as("%s", library).isEqualTo(ENTITIES);
    }
    float[][] state =
        IntStream.range(0, ENTITIES).mapToObj(simulation::describe).toArray(float[][]::new);
    simulation.close();
    return state;
  }
}
