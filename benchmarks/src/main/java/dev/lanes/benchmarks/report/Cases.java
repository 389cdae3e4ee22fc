package dev.lanes.benchmarks.report;

import dev.lanes.benchmarks.suite.BulkSpawnBenchmark;
import dev.lanes.benchmarks.suite.FrameBenchmark;
import dev.lanes.benchmarks.suite.Library;
import dev.lanes.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every case of the suite, with its targets. */
final class Cases {
  private static final int SMALL = 1_000;
  private static final int MEDIUM = 10_000;
  private static final int LARGE = 1_000_000;
  static final List<Library> PEERS =
      List.of(Library.ARTEMIS, Library.DOMINION, Library.ASHLEY, Library.FLEKS);

  /** The workloads that must keep up with hand-written arrays. */
  private static final Set<Workload> LOOPS =
      Set.of(Workload.MOVE, Workload.PHYSICS, Workload.BOUNCE, Workload.AI, Workload.MIXED);

  private static final Set<Workload> ALSO_WITHOUT_FLAG =
      Set.of(Workload.MIXED, Workload.EFFECTS, Workload.CHURN, Workload.MIGRATE);

  private Cases() {}

  static List<Case> all(boolean isQuick) {
    List<Case> cases = new ArrayList<>();
    for (int entities : isQuick ? List.of(MEDIUM, LARGE) : List.of(SMALL, MEDIUM, LARGE)) {
      for (Workload workload : Workload.values()) {
        if (hasCase(workload, entities)) {
          cases.add(
              new Case(name(workload) + " " + entities, timer -> frame(timer, workload, entities)));
        }
      }
      cases.add(new Case("bulk-spawn " + entities, timer -> bulkSpawn(timer, entities)));
    }
    cases.addAll(FeatureCases.all(isQuick));
    cases.add(new Case("garbage", timer -> Footprint.garbage()));
    cases.add(new Case("garbage-horde", timer -> Footprint.hordeGarbage()));
    cases.add(new Case("cold-start", ColdStart::measure));
    cases.add(new Case("memory", timer -> Footprint.memory()));
    cases.add(new Case("processor", CompileTime::measure));
    return cases;
  }

  static boolean hasCase(Workload workload, int entities) {
    return entities == MEDIUM || (workload != Workload.ARCHETYPES && !workload.isSkirmish());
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
      case RANDOM, MIGRATE_ALONE, VISIT -> 1;
      case EFFECTS -> 1.5;
      case ARCHETYPES -> 2;
      case AIM -> 2.5;
      case STEER -> 5;
      case STATES -> 8;
      case COUNTDOWN -> 4;
      case LARGE_BODY -> 0;
    };
  }

  /** Returns what is timed in a case: Lanes, its baselines and the peers. */
  static List<Library> libraries(Workload workload, int entities) {
    List<Library> libraries = new ArrayList<>(List.of(Library.LANES));
    if (entities == MEDIUM) {
      if (mustNotLoseToScalar(workload) || ALSO_WITHOUT_FLAG.contains(workload)) {
        libraries.add(Library.LANES_SCALAR);
      }
      Stream.of(Library.LANES_BRANCHLESS, Library.VECTORS)
          .filter(library -> library.runs(workload))
          .forEach(libraries::add);
    }
    if (LOOPS.contains(workload)
        || workload == Workload.RANDOM
        || workload == Workload.LARGE_BODY) {
      libraries.add(Library.ARRAYS);
    }
    libraries.addAll(PEERS);
    if (entities == LARGE && (workload == Workload.CHURN || workload == Workload.CHURN_ALONE)) {
      // Each despawn shifts its arrays of entities, so a frame takes seconds.
      libraries.remove(Library.ASHLEY);
    }
    return libraries;
  }

  /** Returns the rows of a case, given the times of its {@link #libraries}. */
  static List<Result> results(Workload workload, int entities, Map<Library, Double> times) {
    List<Result> results =
        new ArrayList<>(againstPeers(name(workload), entities, times, lead(workload, entities)));
    limits(workload, entities)
        .forEach(
            (baseline, limit) ->
                results.add(
                    Result.atMost(
                        name(workload),
                        entities,
                        name(baseline),
                        ratio(times, Library.LANES, baseline),
                        limit)));
    return results;
  }

  /** Returns the most time that Lanes may take, as a multiple of that of each baseline. */
  private static Map<Library, Double> limits(Workload workload, int entities) {
    Map<Library, Double> limits = new EnumMap<>(Library.class);
    if (entities != SMALL && LOOPS.contains(workload)) {
      limits.put(Library.ARRAYS, 1.15);
    }
    if (entities == MEDIUM) {
      if (mustNotLoseToScalar(workload)) {
        limits.put(Library.LANES_SCALAR, 1.05);
      }
      if (workload == Workload.BOUNCE || workload == Workload.AI) {
        limits.put(Library.LANES_BRANCHLESS, 1.0);
      }
      if (Library.VECTORS.runs(workload)) {
        limits.put(Library.VECTORS, 1.25);
      }
    }
    return limits;
  }

  /** Those that kernels are for, and those that a needless kernel could slow. */
  private static boolean mustNotLoseToScalar(Workload workload) {
    return switch (workload) {
      case MOVE, PHYSICS, ARCHETYPES, LARGE_BODY -> true;
      default -> Library.VECTORS.runs(workload);
    };
  }

  private static List<Result> frame(Timer timer, Workload workload, int entities) {
    Map<Library, Double> times =
        time(
            timer,
            name(workload),
            entities,
            libraries(workload, entities),
            library ->
                new Timer.Run(
                    name(library),
                    FrameBenchmark.class,
                    "frame",
                    Map.of("workload", workload, "library", library, "entities", entities),
                    library.jvmArguments()));
    return results(workload, entities, times);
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
