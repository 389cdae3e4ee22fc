package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Sources that are short for javac must be short for the reader of bodies too. */
class KernelLimitsTest {
  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void largeOrTangledSourcesCompileInTime() {
    String files =
        """
        == game.A
        @Component record A(long x) { @Component record B() {} @Component record C() {} @Component record D() {} }
        == game.Large
        class Large {
          record R0(int a) {} %s
          %s
          @ForEach static void records(ARef a, R40 r) { R40 s = a.x() > 0 ? r : r; a.setX(1); }
          @ForEach static void helpers(ARef a) { a.setX(h2000(a.x()) + 1); }
          @ForEach static void wide(ARef a, %s int last) { a.setX(%s last); }
          @ForEach static void widest(ARef a, %s long last) { a.setX(%s last); }
          @ForEach static void arrays(ARef a) { long[] v0 = {1}, w0 = {2}; %s var z = a.x() > 0 ? v40 : w40; a.setX(1); }
          static long h0(long x) { return x; }
        }
        == game.Diamond
        interface I0 {} %s
        class Diamond implements I14 { @ForEach static void run(ARef a) { a.setX(Math.abs(a.x())); } }
        == game.Crowd
        class Crowd { %s }
        """
            .formatted(
                times(40, i -> "record R%d(R%d a, R%2$d b) {}".formatted(i, i - 1)),
                times(2000, i -> "static long h%d(long x) { return h%d(x); }".formatted(i, i / 2)),
                times(125, i -> "int p" + i + ","),
                times(125, i -> "p" + i + " +"),
                times(90, i -> "long p" + i + ","),
                times(90, i -> "p" + i + " +"),
                times(40, i -> doubled("v", i) + doubled("w", i)),
                times(14, KernelLimitsTest::diamond),
                times(63, KernelLimitsTest::eightLoops));
    Build build = Build.of(files, Jars.RUNTIME, List.of("-Alanes.report"), new LanesProcessor());
    assertThat(build.assertClean().result().notes())
        .map(note -> note.getMessage(Locale.ROOT).replaceAll("line \\d+: ", ""))
        .contains(
            "Large.helpers: vectorised",
            "Large.widest: vectorised",
            "Large.wide: scalar: it has more than 200 steps; split it into two systems",
            "Large.arrays: scalar: it makes a record or an array of more than 1024 parts",
            "Diamond.run: vectorised",
            "Crowd.s1: scalar: its class has more than 500 loops; split it");
  }

  private static String diamond(int level) {
    return "interface L%1$d extends I%2$d {} interface M%1$d extends I%2$d {} interface I%1$d extends L%1$d, M%1$d {}"
        .formatted(level, level - 1);
  }

  private static String doubled(String array, int level) {
    return "long%s %s%d = {%2$s%d, %2$s%4$d};"
        .formatted("[]".repeat(level + 1), array, level, level - 1);
  }

  private static String eightLoops(int number) {
    return "@ForEach static void s%d(ARef a, @Maybe A.B b, @Maybe A.C c, @Maybe A.D d) { a.setX(1); }"
        .formatted(number);
  }

  private static String times(int count, IntFunction<String> text) {
    return IntStream.rangeClosed(1, count).mapToObj(text).collect(Collectors.joining(" "));
  }
}
