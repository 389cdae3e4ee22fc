package dev.lanes.tests.manual.readme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.tests.manual.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  @Test
  void theFirstScreenMovesSavesAndLoads(@TempDir Path folder) throws Exception {
    assertThat(Program.run(FirstScreen.class, folder)).isEqualTo("Position[x=1.0, y=2.0]");
    assertThat(folder.resolve("slot1.json")).exists();
  }
}
