package dev.lanes.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.duel.Match;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class VerdictTest {
  @Test
  void aDesyncFailsAndNamesTheField() {
    Duel duel = Duel.create(1);
    duel.peers().get(1).world().setSingleton(new Match(1, 0, 0, 7));
    var err = new ByteArrayOutputStream();
    var out = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);

    assertThat(Verdict.agrees(duel, out, new PrintStream(err, true, UTF_8))).isFalse();
    assertThat(err.toString(UTF_8)).contains("BLUE", "Match.blue: 7 here, 0 there");
  }
}
