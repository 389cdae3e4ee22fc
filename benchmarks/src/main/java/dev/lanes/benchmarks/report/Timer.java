package dev.lanes.benchmarks.report;

import dev.lanes.benchmarks.ReplicationBenchmark;
import dev.lanes.benchmarks.suite.BulkSpawnBenchmark;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Times benchmarks through JMH. Rivals take turns, a fork each, so that a slow spell of the machine
 * falls on all of them. Such a spell only ever adds time, so a benchmark counts as its best
 * iteration; or, if it is timed call by call, as the median call of its best fork.
 */
record Timer(boolean isQuick) {
  /**
   * One benchmark with all its parameters.
   *
   * @param jvmArguments what its fork gets after those of {@code Settings}
   */
  record Run(
      String label,
      Class<?> type,
      String method,
      Map<String, Object> parameters,
      List<String> jvmArguments) {
    static Run of(Class<?> type, String method, int entities) {
      return new Run(method, type, method, Map.of("entities", entities), List.of());
    }
  }

  int rounds() {
    return isQuick ? 1 : 3;
  }

  /** Prints and returns the microseconds of each, in order. */
  double[] time(String title, List<Run> runs) {
    double[][] forks = new double[runs.size()][rounds()];
    for (int round = 0; round < rounds(); round++) {
      for (int i = 0; i < runs.size(); i++) {
        forks[i][round] = fork(runs.get(i));
      }
    }
    double[] times =
        Arrays.stream(forks).mapToDouble(each -> Arrays.stream(each).min().orElseThrow()).toArray();
    StringBuilder line = new StringBuilder(title).append(", us:");
    for (int i = 0; i < times.length; i++) {
      line.append(String.format(Locale.ROOT, " %s=%.3f", runs.get(i).label(), times[i]));
    }
    System.out.println(line);
    return times;
  }

  private static double fork(Run run) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(run.type().getName() + "." + run.method()) + "$")
            .forks(1)
            .jvmArgsAppend(run.jvmArguments().toArray(String[]::new))
            .warmupIterations(2)
            .warmupTime(TimeValue.milliseconds(200))
            .measurementIterations(4)
            .measurementTime(TimeValue.milliseconds(100))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    run.parameters().forEach((name, value) -> options.param(name, value.toString()));
    if (run.type() == ReplicationBenchmark.class) {
      // So much code takes the compiler seconds.
      options.warmupIterations(20);
    }
    boolean isCallByCall = run.type() == BulkSpawnBenchmark.class;
    if (isCallByCall) {
      int entities = (Integer) Objects.requireNonNull(run.parameters().get("entities"));
      int calls = Math.max(3, Math.min(500, 3_000_000 / entities));
      options.warmupIterations(calls).measurementIterations(calls);
    }
    try {
      Statistics times = new Runner(options.build()).runSingle().getPrimaryResult().getStatistics();
      return isCallByCall ? times.getPercentile(50) : times.getMin();
    } catch (RunnerException failure) {
      throw new IllegalStateException(run + " failed.", failure);
    }
  }
}
