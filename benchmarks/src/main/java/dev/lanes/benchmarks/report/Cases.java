package dev.lanes.benchmarks.report;

import dev.lanes.benchmarks.suite.BulkSpawnBenchmark;
import dev.lanes.benchmarks.suite.FrameBenchmark;
import dev.lanes.benchmarks.suite.Library;
import dev.lanes.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Every case of the suite, with its targets. */
final class Cases {
  private static final int SMALL = 1_000;
  private static final int MEDIUM = 10_000;
  private static final int LARGE = 1_000_000;
  static final List<Library> PEERS =
      List.of(Library.ARTEMIS, Library.DOMINION, Library.ASHLEY, Library.FLEKS);

  /** The most time that a loop may take, as a multiple of that of hand-written arrays. */
  private static final double OVERHEAD = 1.15;

  private Cases() {}

  static List<Case> all(boolean isQuick) {
    List<Case> cases = new ArrayList<>();
    for (int entities : isQuick ? List.of(MEDIUM, LARGE) : List.of(SMALL, MEDIUM, LARGE)) {
      for (Workload workload : Workload.values()) {
        if (entities == MEDIUM || (workload != Workload.ARCHETYPES && !workload.isSkirmish())) {
          cases.add(
              new Case(name(workload) + " " + entities, timer -> frame(timer, workload, entities)));
        }
      }
      cases.add(new Case("bulk-spawn " + entities, timer -> bulkSpawn(timer, entities)));
    }
    cases.addAll(FeatureCases.all(isQuick));
    cases.add(new Case("garbage", timer -> Footprint.garbage()));
    cases.add(new Case("memory", timer -> Footprint.memory()));
    cases.add(new Case("processor", CompileTime::measure));
    return cases;
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns how many times faster than the best peer it must be, or 0 for no target. */
  private static double lead(Workload workload, int entities) {
    return switch (workload) {
      case MOVE -> entities == LARGE ? 0 : 15;
      case PHYSICS -> entities == LARGE ? 8 : 15;
      case BOUNCE, AI, MIXED, CHURN_ALONE -> 3;
      case CHURN, MIGRATE -> 4;
      case RANDOM, MIGRATE_ALONE -> 1;
      case ARCHETYPES -> 2;
      case STEER -> 5;
      case STATES -> 8;
      case COUNTDOWN -> 4;
      case LARGE_BODY, AIM, VISIT, EFFECTS -> 0;
    };
  }

  private static List<Result> frame(Timer timer, Workload workload, int entities) {
    boolean decides = EnumSet.of(Workload.BOUNCE, Workload.AI, Workload.MIXED).contains(workload);
    boolean isLoop = decides || workload == Workload.MOVE || workload == Workload.PHYSICS;
    List<Library> libraries = new ArrayList<>(List.of(Library.LANES));
    if (isLoop || workload == Workload.RANDOM || workload == Workload.LARGE_BODY) {
      libraries.add(Library.ARRAYS);
    }
    if (decides && !timer.isQuick()) {
      libraries.addAll(List.of(Library.LANES_SCALAR, Library.LANES_BRANCHLESS));
    }
    libraries.addAll(PEERS);
    if (entities == LARGE && (workload == Workload.CHURN || workload == Workload.CHURN_ALONE)) {
      // Each despawn shifts its arrays of entities, so a frame takes seconds.
      libraries.remove(Library.ASHLEY);
    }
    Map<Library, Double> times =
        time(
            timer,
            name(workload),
            entities,
            libraries,
            library ->
                new Timer.Run(
                    name(library),
                    FrameBenchmark.class,
                    "frame",
                    Map.of("workload", workload, "library", library, "entities", entities),
                    library.jvmArguments()));
    List<Result> results =
        new ArrayList<>(againstPeers(name(workload), entities, times, lead(workload, entities)));
    if (isLoop && entities != SMALL) {
      results.add(
          Result.atMost(
              name(workload),
              entities,
              "arrays",
              ratio(times, Library.LANES, Library.ARRAYS),
              OVERHEAD));
    }
    return results;
  }

  private static List<Result> bulkSpawn(Timer timer, int entities) {
    List<Library> libraries = new ArrayList<>(List.of(Library.LANES, Library.ARRAYS));
    libraries.addAll(PEERS);
    Map<Library, Double> times =
        time(
            timer,
            "bulk-spawn",
            entities,
            libraries,
            library ->
                new Timer.Run(
                    name(library),
                    BulkSpawnBenchmark.class,
                    "spawn",
                    Map.of("library", library, "entities", entities),
                    library.jvmArguments()));
    return againstPeers("bulk-spawn", entities, times, 10);
  }

  private static Map<Library, Double> time(
      Timer timer,
      String name,
      int entities,
      List<Library> libraries,
      Function<Library, Timer.Run> runs) {
    double[] times = timer.time(name + " " + entities, libraries.stream().map(runs).toList());
    Map<Library, Double> byLibrary = new EnumMap<>(Library.class);
    libraries.forEach(library -> byLibrary.put(library, times[byLibrary.size()]));
    return byLibrary;
  }

  private static List<Result> againstPeers(
      String name, int entities, Map<Library, Double> times, double lead) {
    Library best =
        PEERS.stream()
            .filter(times::containsKey)
            .min(Comparator.comparingDouble(peer -> ratio(times, peer, Library.LANES)))
            .orElseThrow();
    return lead == 0 || entities == SMALL
        ? List.of()
        : List.of(
            Result.atLeast(name, entities, name(best), ratio(times, best, Library.LANES), lead));
  }

  private static double ratio(Map<Library, Double> times, Library over, Library under) {
    return Objects.requireNonNull(times.get(over)) / Objects.requireNonNull(times.get(under));
  }
}
