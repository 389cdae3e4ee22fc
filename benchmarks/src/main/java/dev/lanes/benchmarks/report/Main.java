package dev.lanes.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The jar's entry point: the report, or else JMH's own command line. */
public final class Main {
  private static final String USAGE =
      """
      Usage: java -jar benchmarks.jar --report FILE [--quick] [--only REGEX]

        --report FILE  runs the suite, prints each time, and writes the ratios and targets to FILE
        --quick        one short run of each, less those at 1,000 entities that have no target
        --only REGEX   just the cases whose names it finds

             java -jar benchmarks.jar --chart FILE.svg LABEL=REPORT...

      Any other arguments go to JMH; -h lists those.
      """;

  private Main() {}

  /** Runs what the arguments ask for. */
  public static void main(String[] args) throws Exception {
    List<String> rest = new ArrayList<>(List.of(args));
    if (Collections.disjoint(rest, List.of("--report", "--quick", "--only", "--chart", "--help"))) {
      org.openjdk.jmh.Main.main(args);
      return;
    }
    try {
      if (rest.contains("--help")) {
        System.out.print(USAGE);
      } else if (rest.contains("--chart")) {
        Path chart = Path.of(take(rest, "--chart"));
        Files.writeString(chart, Chart.of(rest));
      } else {
        report(rest);
      }
    } catch (IllegalArgumentException | IOException failure) {
      System.err.println(failure + "\n\n" + USAGE);
      System.exit(2);
    }
  }

  private static void report(List<String> args) throws IOException {
    boolean isQuick = args.remove("--quick");
    Path file = Path.of(take(args, "--report")).toAbsolutePath();
    Pattern only = Pattern.compile(args.contains("--only") ? take(args, "--only") : "");
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("--report does not take " + args + ".");
    }
    // Now, so that a path that cannot be written does not cost a whole run.
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(file, Result.HEADER);
    Timer timer = new Timer(isQuick);
    for (Case each : Cases.all(isQuick)) {
      if (only.matcher(each.name()).find()) {
        for (Result result : each.measure().run(timer)) {
          System.out.print("  => " + result.line());
          Files.writeString(file, result.line(), StandardOpenOption.APPEND);
        }
      }
    }
  }

  private static String take(List<String> args, String option) {
    int at = args.indexOf(option);
    if (at < 0 || at + 1 == args.size()) {
      throw new IllegalArgumentException(option + " and its value are needed.");
    }
    args.remove(at);
    return args.remove(at);
  }
}
