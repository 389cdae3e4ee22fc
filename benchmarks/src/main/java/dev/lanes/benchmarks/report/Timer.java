package dev.lanes.benchmarks.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times benchmarks through JMH. Rivals take turns, a fork each, so that a slow spell of the machine
 * falls on all of them. Such a spell only ever adds time, so a fork counts as its best iteration,
 * and a benchmark as its median fork.
 */
record Timer(boolean isQuick) {
  /** One benchmark with all its parameters. */
  record Run(String label, Class<?> type, String method, Map<String, Object> parameters) {
    static Run of(Class<?> type, String method, int entities) {
      return new Run(method, type, method, Map.of("entities", entities));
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
    double[] times = Arrays.stream(forks).mapToDouble(Timer::median).toArray();
    StringBuilder line = new StringBuilder(title).append(", us:");
    for (int i = 0; i < times.length; i++) {
      line.append(String.format(Locale.ROOT, " %s=%.3f", runs.get(i).label(), times[i]));
    }
    System.out.println(line);
    return times;
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double fork(Run run) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(run.type().getName() + "." + run.method()) + "$")
            .forks(1)
            .warmupIterations(2)
            .warmupTime(TimeValue.milliseconds(200))
            .measurementIterations(4)
            .measurementTime(TimeValue.milliseconds(100))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    run.parameters().forEach((name, value) -> options.param(name, value.toString()));
    try {
      return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
    } catch (RunnerException failure) {
      throw new IllegalStateException(run + " failed.", failure);
    }
  }
}
