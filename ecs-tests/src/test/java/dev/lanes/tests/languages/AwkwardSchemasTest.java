package dev.lanes.tests.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("languages")
class AwkwardSchemasTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"awkward", "awkward_empty", "awkward_only_tags", "awkward_only_singletons"})
  void eachFileCompilesAloneWithNoWarning(String name, @TempDir Path folder) throws Exception {
    Workshop workshop = new Workshop(folder);
    workshop.copy(name + ".ts", name + ".rs");

    assertThat(workshop.tsc(name + ".ts")).isEmpty();
    for (int edition : new int[] {2015, 2021}) {
      String options = "-D missing_docs --crate-type lib --emit metadata --edition " + edition;
      assertThat(workshop.rustc(options + " " + name + ".rs")).isEmpty();
    }
  }
}
