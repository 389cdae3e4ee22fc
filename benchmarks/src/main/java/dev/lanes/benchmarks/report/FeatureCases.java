package dev.lanes.benchmarks.report;

import dev.lanes.benchmarks.ChangeBenchmark;
import dev.lanes.benchmarks.CopyBenchmark;
import dev.lanes.benchmarks.FormsBenchmark;
import dev.lanes.benchmarks.FunctionsBenchmark;
import dev.lanes.benchmarks.InspectorBenchmark;
import dev.lanes.benchmarks.IntegersBenchmark;
import dev.lanes.benchmarks.MemoryBenchmark;
import dev.lanes.benchmarks.ParallelBenchmark;
import dev.lanes.benchmarks.ReplayBenchmark;
import dev.lanes.benchmarks.ReplicationBenchmark;
import dev.lanes.benchmarks.SaveBenchmark;
import dev.lanes.benchmarks.SnapshotBenchmark;
import dev.lanes.benchmarks.SpatialBenchmark;
import dev.lanes.benchmarks.StructureBenchmark;
import dev.lanes.benchmarks.suite.ChecksumBenchmark;
import dev.lanes.benchmarks.suite.FieldsBenchmark;
import dev.lanes.benchmarks.suite.HordeBenchmark;
import dev.lanes.benchmarks.suite.Library;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cases of saves, snapshots, threads, changes, relations and the inspector, which have no peer.
 */
final class FeatureCases {
  /** One method's time over the baseline's must be at most so much. */
  private record Limit(String name, String method, double target) {}

  private static final int GAME_ENTITIES = 20_000;

  private FeatureCases() {}

  static List<Case> all(boolean isQuick) {
    List<Case> cases = new ArrayList<>();
    cases.add(
        limits(
            SaveBenchmark.class,
            1_000_000,
            "copy",
            new Limit("binary-save", "binarySave", 4),
            new Limit("binary-load", "binaryLoad", 6)));
    cases.add(
        limits(
            SaveBenchmark.class, 1_000_000, "databindSave", new Limit("json-save", "jsonSave", 1)));
    cases.add(
        limits(
            SaveBenchmark.class, 1_000_000, "databindLoad", new Limit("json-load", "jsonLoad", 1)));
    cases.add(snapshots("fixed", 1_000, 1.1));
    cases.add(snapshots("world", 10_000, 1.5));
    cases.add(snapshots("world", 1_000_000, 1.5));
    cases.add(
        limits(ReplayBenchmark.class, 1_000, "handWritten", new Limit("replay", "fixedWorld", 2)));
    cases.add(new Case("parallel-heavy", FeatureCases::parallel));
    cases.add(
        limits(
            ParallelBenchmark.class,
            10_000,
            "tinySerial",
            new Limit("parallel-tiny", "tinyParallel", 1)));
    cases.add(
        limits(
            ChangeBenchmark.class, 1_000_000, "turnAll", new Limit("changed", "turnChanged", 0.2)));
    cases.add(new Case("cascade", FeatureCases::cascade));
    cases.add(new Case("horde", FeatureCases::horde));
    cases.add(
        limits(
            SpatialBenchmark.class,
            GAME_ENTITIES,
            "handWritten",
            new Limit("spatial", "indexed", 1.25)));
    cases.add(
        limits(CopyBenchmark.class, GAME_ENTITIES, "spawner", new Limit("prefab", "prefab", 3)));
    cases.add(
        limits(
            CopyBenchmark.class,
            GAME_ENTITIES,
            "restorePlain",
            new Limit("index-restore", "restoreIndexed", 2),
            new Limit("index-restore-find", "restoreAndFind", 2)));
    cases.add(new Case("replication", FeatureCases::replication));
    cases.add(new Case("fields-bounce", FeatureCases::bounce));
    for (Enum<?> function : FunctionsBenchmark.Function.values()) {
      cases.add(function("fields-", FunctionsBenchmark.class, function));
    }
    for (Enum<?> function : IntegersBenchmark.Function.values()) {
      cases.add(function("fields-int-", IntegersBenchmark.class, function));
    }
    if (!isQuick) {
      cases.add(
          times(
              "forms",
              FormsBenchmark.class,
              10_000,
              "refs",
              "records",
              "maybe",
              "fields",
              "lambda"));
      cases.add(times("checksum", ChecksumBenchmark.class, 22_600, "checksum"));
      cases.add(times("shrunk", MemoryBenchmark.class, 200_000, "rollBackShrunk", "rollBackSmall"));
      cases.add(times("replay-direct", ReplayBenchmark.class, 1_000, "directWorld"));
      cases.add(times("changed-copy", ChangeBenchmark.class, 1_000_000, "copyAll", "copyChanged"));
      cases.add(times("inspector-idle", InspectorBenchmark.class, 1_000_000, "idlePoll"));
      cases.add(new Case("inspector-stalls", timer -> InspectorStalls.measure()));
    }
    return cases;
  }

  private static Case snapshots(String kind, int entities, double target) {
    return limits(
        SnapshotBenchmark.class,
        entities,
        "arraycopy",
        new Limit(kind + "-capture", "capture", target),
        new Limit(kind + "-restore", "restore", target));
  }

  private static Case limits(Class<?> type, int entities, String baseline, Limit... limits) {
    String name = Arrays.stream(limits).map(Limit::name).collect(Collectors.joining(" "));
    String[] methods =
        Stream.concat(Stream.of(baseline), Arrays.stream(limits).map(Limit::method))
            .toArray(String[]::new);
    return new Case(
        name,
        timer -> {
          double[] times = time(timer, name, type, entities, methods);
          return IntStream.range(0, limits.length)
              .mapToObj(
                  i ->
                      Result.atMost(
                          limits[i].name,
                          entities,
                          baseline,
                          times[i + 1] / times[0],
                          limits[i].target))
              .toList();
        });
  }

  /** Returns a case that has no target, and only prints. */
  private static Case times(String name, Class<?> type, int entities, String... methods) {
    return new Case(
        name,
        timer -> {
          time(timer, name, type, entities, methods);
          return List.of();
        });
  }

  private static Case function(String prefix, Class<?> type, Enum<?> function) {
    String name = prefix + function.name().toLowerCase(Locale.ROOT);
    List<Timer.Run> runs =
        Stream.of("byHand", "onFields")
            .map(
                method ->
                    new Timer.Run(method, type, method, Map.of("function", function), List.of()))
            .toList();
    return new Case(
        name,
        timer -> {
          double[] times = timer.time(name, runs);
          return List.of(Result.atMost(name, 10_000, "byHand", times[1] / times[0], 1.25));
        });
  }

  private static List<Result> bounce(Timer timer) {
    double[] times =
        timer.time(
            "fields-bounce",
            Stream.of("bounceByKernel", "bounceByFields", "bounceByAbs")
                .map(
                    method ->
                        new Timer.Run(
                            method,
                            FieldsBenchmark.class,
                            method,
                            Map.of(),
                            Library.LANES.jvmArguments()))
                .toList());
    return List.of(
        Result.atMost("fields-bounce", 10_000, "bounceByKernel", times[1] / times[0], 2));
  }

  private static List<Result> horde(Timer timer) {
    List<Timer.Run> runs =
        Stream.of(Library.LANES, Library.ARTEMIS, Library.FLEKS)
            .map(
                library ->
                    new Timer.Run(
                        Cases.name(library),
                        HordeBenchmark.class,
                        "tick",
                        Map.of("library", library),
                        library.jvmArguments()))
            .toList();
    double[] times = timer.time("horde", runs);
    int best = times[1] < times[2] ? 1 : 2;
    return List.of(
        Result.atLeast("horde", GAME_ENTITIES, runs.get(best).label(), times[best] / times[0], 3));
  }

  private static List<Result> replication(Timer timer) throws IOException {
    int entities = 10_000;
    double[] micros =
        time(
            timer,
            "replication",
            ReplicationBenchmark.class,
            entities,
            "patches",
            "filtered",
            "listed");
    double exact = ReplicationBenchmark.bytesOfTick(entities, 0, true) / (entities / 10.0);
    double rounded = ReplicationBenchmark.bytesOfTick(entities, 0.01, true) / (entities / 10.0);
    double idle = ReplicationBenchmark.bytesOfTick(entities, 0, false);
    return List.of(
        Result.atMost("replication-filtered", entities, "a millisecond", micros[1] / 1000, 2),
        Result.atMost("replication-filtered", entities, "patches", micros[1] / micros[0], 0.2),
        Result.atMost("replication-listed", entities, "a millisecond", micros[2] / 1000, 2),
        Result.atMost("replication-listed", entities, "patches", micros[2] / micros[0], 0.2),
        Result.atMost("replication-moved", entities, "a byte", exact, 12),
        Result.atMost("replication-quantised", entities, "a byte", rounded, 8),
        Result.atMost("replication-idle", entities, "a byte", idle, 8));
  }

  private static List<Result> parallel(Timer timer) {
    double[] times =
        time(
            timer,
            "parallel-heavy",
            ParallelBenchmark.class,
            10_000,
            "heavySerial",
            "heavyParallel");
    return List.of(
        Result.atLeast("parallel-heavy", 10_000, "heavySerial", times[0] / times[1], 1.7));
  }

  /** Ten times the sources would take a hundred times as long if it were quadratic. */
  private static List<Result> cascade(Timer timer) {
    double[] times =
        timer.time(
            "cascade 10000 and 100000",
            List.of(
                Timer.Run.of(StructureBenchmark.class, "linkAndCascade", 10_000),
                Timer.Run.of(StructureBenchmark.class, "linkAndCascade", 100_000)));
    return List.of(
        Result.atMost("cascade", 100_000, "a tenth of the sources", times[1] / times[0], 20));
  }

  private static double[] time(
      Timer timer, String name, Class<?> type, int entities, String... methods) {
    return timer.time(
        name + " " + entities,
        Arrays.stream(methods).map(method -> Timer.Run.of(type, method, entities)).toList());
  }
}
