package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Resources;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.persist.file.FileErrors;
import dev.lanes.ecs.persist.file.Source;
import dev.lanes.ecs.persist.match.Drops;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;
import dev.lanes.ecs.state.image.Dangling;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Installation;
import dev.lanes.ecs.state.image.Patch;
import dev.lanes.ecs.state.image.RefusedRecords;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One load: a source read into an image, and then one use of that. */
final class Loading {
  /** A use of a load. */
  interface Use<T> {
    T of(Loading loading) throws SaveException;
  }

  private final Source source;
  private final LoadOption.Settings settings;
  private final Place place;
  private BooleanSupplier cancelled = () -> false;
  private @Nullable Consumer<SaveException> refusals;
  private final List<String> dangling = new ArrayList<>();
  private @Nullable Core patched;

  private boolean changesCallersWorld;
  private Consumer<Failures> afterwards = failures -> {};

  Loading(Source source, LoadOption[] options) {
    this.source = source;
    settings = new LoadOption.Settings(options);
    place = new Place("Cannot load " + source.name());
  }

  World world(WorldSchema schema) throws SaveException {
    return fill(new World(schema));
  }

  /** Loads into a new world, which keeps the load's resources. */
  <W extends AnyWorld> W fill(W world) throws SaveException {
    Internals.core(world).resources().putAll(settings.resources);
    return replace(world, false);
  }

  <W extends AnyWorld> W restore(W world) throws SaveException {
    return replace(world, true);
  }

  private <W extends AnyWorld> W replace(W world, boolean isCallers) throws SaveException {
    changesCallersWorld = isCallers;
    Core core = Internals.core(world);
    core.requireAtRest("restore");
    return run(
        core,
        false,
        (image, codecs) -> {
          Installation.run(core, image, codecs);
          if (refusals != null) {
            new RefusedRecords(place, refusals).find(core, image);
          }
          // Not at once, where what an observer throws would pass for a failed load.
          afterwards = core.listeners()::restored;
          return world;
        });
  }

  List<Entity> into(AnyWorld world) throws SaveException {
    changesCallersWorld = true;
    Core core = Internals.core(world);
    return run(
        core, false, (image, codecs) -> newPrefab(image, world.schema()).spawn(core, codecs));
  }

  Prefab prefab(WorldSchema schema) throws SaveException {
    return run(
        new Catalog(schema),
        new Resources(),
        false,
        (image, codecs) -> newPrefab(image.withoutEvents(), schema));
  }

  List<Skipped> apply(AnyWorld world) throws SaveException {
    changesCallersWorld = true;
    patched = Internals.core(world);
    Core core = Internals.core(world);
    return run(core, true, (image, codecs) -> Patch.apply(core, image, codecs));
  }

  List<String> check(WorldSchema schema) {
    List<String> problems = new ArrayList<>();
    Consumer<SaveException> note = problem -> problems.add(String.valueOf(problem.getMessage()));
    refusals = note;
    try {
      fill(schema instanceof FixedSchema fixed ? new FixedWorld(fixed) : new World(schema));
    } catch (SaveException problem) {
      note.accept(problem);
    }
    return problems;
  }

  <T> CompletableFuture<T> async(Executor executor, Use<T> use) {
    Task<T> task = new Task<>();
    cancelled = task::isDone;
    task.start(executor, () -> use.of(this));
    return task;
  }

  private <T> T run(Core core, boolean isPatch, Ending<T> ending) throws SaveException {
    return run(Catalog.of(core), core.resources(), isPatch, ending);
  }

  private <T> T run(Catalog catalog, Resources own, boolean isPatch, Ending<T> ending)
      throws SaveException {
    Codecs codecs = new Codecs(settings.resources.before(own), place);
    Limits limits =
        new Limits(settings.entities, settings.depth, settings.stringLength, settings.bytes);
    Drops drops = new Drops(settings.dropsUnknown, settings.droppable, refusals);
    Progress progress = new Progress(settings.progress, cancelled);
    T result = read(new LoadContext(catalog, codecs, limits, drops, progress, isPatch), ending);
    Failures failures = new Failures();
    if (refusals == null) {
      tell(settings.reports, drops.report(), failures);
      tell(settings.danglingReports, dangling, failures);
    }
    failures.attempt(progress::finish);
    afterwards.accept(failures);
    if (changesCallersWorld) {
      failures.rethrowAfter("The load");
    }
    failures.rethrow();
    return result;
  }

  private static <T> void tell(
      Collection<Consumer<? super T>> listeners, List<T> news, Failures failures) {
    news.forEach(
        each -> listeners.forEach(listener -> failures.attempt(() -> listener.accept(each))));
  }

  private <T> T read(LoadContext context, Ending<T> ending) throws SaveException {
    try {
      return readAndEnd(context, ending);
    } catch (IOException failure) {
      throw FileErrors.explain(failure, place);
    } catch (UncheckedIOException failure) {
      throw FileErrors.explain(failure, place);
    } catch (OutOfMemoryError full) {
      // Each ending allocates what it needs before it changes a world, and the image is now
      // garbage.
      place.clear();
      throw place.locate(full, Place.NO_POSITION, "it does not fit in the heap. Raise -Xmx.");
    }
  }

  private <T> T readAndEnd(LoadContext context, Ending<T> ending) throws IOException {
    Image image = source.read(context);
    context.progress().advance(0);
    if (settings.refusesDangling || refusals != null || !settings.danglingReports.isEmpty()) {
      Dangling search = new Dangling(image, context.codecs(), this::noteDangling);
      if (patched == null) {
        search.findInFile();
      } else {
        search.findInPatch(patched);
      }
    }
    return ending.of(image, context.codecs());
  }

  /** A check lists those that the caller has not agreed to. */
  private void noteDangling(long position, String problem) throws SaveException {
    String line = "In " + source.name() + place.where(position) + ": " + problem;
    if (!settings.refusesDangling && !settings.danglingReports.isEmpty()) {
      dangling.add(line);
    } else if (refusals != null) {
      refusals.accept(new SaveException(line));
    } else {
      throw place.error(position, problem);
    }
  }

  private Prefab newPrefab(Image image, WorldSchema schema) throws SaveException {
    return new Prefab(image, schema, settings.resources, place);
  }

  private interface Ending<T> {
    T of(Image image, Codecs codecs) throws SaveException;
  }
}
