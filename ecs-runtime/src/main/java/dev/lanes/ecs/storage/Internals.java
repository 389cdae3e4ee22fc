package dev.lanes.ecs.storage;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.spi.MigrationStep;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Lets the runtime's other packages reach into a world, a snapshot or a schema, which users cannot.
 */
@SuppressWarnings("NullAway.Init") // each class sets its opener before it has an instance
public final class Internals {
  private static Function<AnyWorld, Core> worldOpener;
  private static Function<Snapshot, State> snapshotOpener;

  private static Function<WorldSchema, List<MigrationStep>> schemaOpener;

  private static BiFunction<Job, Consumer<AnyWorld>, Job> jobOpener;

  private static BiFunction<Job, String, Job> jobExplainer;

  private Internals() {}

  public static void open(Function<AnyWorld, Core> opener) {
    worldOpener = opener;
  }

  public static void openSnapshots(Function<Snapshot, State> opener) {
    snapshotOpener = opener;
  }

  public static void openSchemas(Function<WorldSchema, List<MigrationStep>> opener) {
    schemaOpener = opener;
  }

  public static List<MigrationStep> migrations(WorldSchema schema) {
    return schemaOpener.apply(schema);
  }

  public static Core core(AnyWorld world) {
    return worldOpener.apply(world);
  }

  public static State state(Snapshot snapshot) {
    return snapshotOpener.apply(snapshot);
  }

  public static void openJobs(
      BiFunction<Job, Consumer<AnyWorld>, Job> opener, BiFunction<Job, String, Job> explainer) {
    jobExplainer = explainer;
    jobOpener = opener;
  }

  /** Returns a job that does something to a world as it joins one of its groups. */
  public static Job prepared(Job job, Consumer<AnyWorld> preparation) {
    return jobOpener.apply(job, preparation);
  }

  /** Returns a job that can tell the inspector why its system has no kernel. */
  public static Job explained(Job job, String obstacle) {
    return jobExplainer.apply(job, obstacle);
  }
}
