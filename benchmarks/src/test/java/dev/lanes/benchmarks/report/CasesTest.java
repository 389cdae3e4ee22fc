package dev.lanes.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.benchmarks.suite.Library;
import dev.lanes.benchmarks.suite.Workload;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CasesTest {
  @Test
  void aKernelIsHeldToTheBestPeerAndToEachOtherForm() {
    assertThat(lines(Workload.AI, 10_000))
        .containsExactly(
            "ai\t10000\tfleks\t6.000\t>=3\tyes\n",
            "ai\t10000\tlanes-scalar\t0.100\t<=1.05\tyes\n",
            "ai\t10000\tlanes-branchless\t0.100\t<=1\tyes\n",
            "ai\t10000\tarrays\t0.100\t<=1.15\tyes\n",
            "ai\t10000\tvectors\t0.100\t<=1.25\tyes\n");
    assertThat(lines(Workload.STATES, 10_000)).contains("states\t10000\tfleks\t6.000\t>=8\tno\n");
  }

  @ParameterizedTest
  @EnumSource
  void aCaseTimesEveryBaselineOfItsTargets(Workload workload) {
    for (int entities : new int[] {1_000, 10_000, 1_000_000}) {
      assertThat(Cases.libraries(workload, entities)).allMatch(library -> library.runs(workload));
      assertThat(lines(workload, entities)).noneMatch(String::isBlank);
    }
  }

  @Test
  void aSkirmishHasOneSize() {
    assertThat(Cases.all(false))
        .map(Case::name)
        .filteredOn(name -> name.startsWith("steer"))
        .containsExactly("steer 10000");
  }

  /** Returns the rows of a case in which Lanes takes 1, Fleks 6 and the rest 10. */
  private static List<String> lines(Workload workload, int entities) {
    Map<Library, Double> times = new EnumMap<>(Library.class);
    Cases.libraries(workload, entities).forEach(library -> times.put(library, 10.0));
    times.replace(Library.LANES, 1.0);
    times.replace(Library.FLEKS, 6.0);
    return Cases.results(workload, entities, times).stream().map(Result::line).toList();
  }
}
