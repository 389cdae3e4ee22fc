package dev.lanes.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @Test
  void aRowSaysWhetherItsTargetIsMet() {
    assertThat(Result.atLeast("physics", 10_000, "artemis", 14.9994, 15).line())
        .isEqualTo("physics\t10000\tartemis\t14.999\t>=15\tno\n");
    assertThat(Result.atMost("physics", 10_000, "arrays", 1.15, 1.15).line())
        .isEqualTo("physics\t10000\tarrays\t1.150\t<=1.15\tyes\n");
    assertThat(Result.atLeast("ai", 1, "ashley", 3, 3).line()).endsWith("yes\n");
    assertThat(Result.atMost("garbage", 1, "", 0.001, 0).line()).endsWith("<=0\tno\n");
  }

  @Test
  void theChartHasTheRowsAgainstPeers(@TempDir Path folder) throws IOException {
    Path report =
        Files.writeString(
            folder.resolve("report.tsv"),
            Result.HEADER
                + Result.atLeast("ai", 10_000, "artemis", 8, 3).line()
                + Result.atLeast("steer", 10_000, "fleks", 6, 5).line()
                + Result.atMost("bounce", 10_000, "arrays", 1, 1.15).line());

    assertThat(Chart.of(List.of("<17>=" + report)))
        .contains("ai, 10,000", "steer, 10,000", "&lt;17>")
        .doesNotContain("bounce");
    assertThatThrownBy(() -> Chart.of(List.of("report.tsv"))).hasMessageContaining("LABEL=REPORT");
  }
}
