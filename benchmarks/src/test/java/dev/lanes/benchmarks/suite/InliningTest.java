package dev.lanes.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** HotSpot decides what to inline by the bytes of a method's code. */
class InliningTest {
  @Test
  void theLargeBodyIsTooLargeToInline() {
    assertThat(bytesOf(Steps.class, "relax") - 1).as("its return's offset").isGreaterThan(325);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hp", "setHp", "get", "set"})
  void aRefsMethodsAreSmallEnoughForARareBranch(String method) {
    assertThat(bytesOf(Sim_LifePool.PoolCursor.class, method)).isLessThanOrEqualTo(6);
  }

  /** Counts up to its first return. */
  private static int bytesOf(Class<?> type, String method) {
    StringWriter listing = new StringWriter();
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(
            new PrintWriter(listing),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            "-c",
            "-cp",
            "target/classes",
            type.getName());
    Matcher end =
        Pattern.compile("(?s) " + method + "\\(.*?(\\d+): \\w?return").matcher(listing.toString());
    assertThat(end.find()).isTrue();
    return Integer.parseInt(end.group(1)) + 1;
  }
}
