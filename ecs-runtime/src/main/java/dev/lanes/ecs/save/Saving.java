package dev.lanes.ecs.save;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.persist.Outlet;
import dev.lanes.ecs.persist.Spool;
import dev.lanes.ecs.persist.binary.BinarySave;
import dev.lanes.ecs.persist.file.FileErrors;
import dev.lanes.ecs.persist.file.SafeFile;
import dev.lanes.ecs.persist.file.Turn;
import dev.lanes.ecs.persist.json.JsonSave;
import dev.lanes.ecs.persist.json.MicroecsSave;
import dev.lanes.ecs.spi.Platform;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Capture;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.FieldFilter;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Visits;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Internals;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** One save: a capture of the world, and then the writing of it. */
final class Saving {
  private final Core core;
  private final WorldSchema schema;
  private final SaveOption.Settings settings;
  private final Place place;
  private final Progress progress;

  private Saving(
      AnyWorld world, String target, SaveOption.Settings settings, BooleanSupplier cancelled) {
    core = Internals.core(world);
    core.requireAtRest("save");
    schema = world.schema();
    this.settings = settings;
    place = new Place("Cannot save " + target);
    progress = new Progress(settings.progress, cancelled);
  }

  static void toFile(AnyWorld world, Path file, SaveOption[] options) throws SaveException {
    Saving saving = new Saving(world, file.toString(), settings(file, options), () -> false);
    Turn turn = Turn.take(file);
    saving.now(image -> saving.writeFile(image, file, turn::pass));
  }

  static void toStream(AnyWorld world, OutputStream out, SaveOption[] options)
      throws SaveException {
    Saving saving = new Saving(world, "to the stream", settings(options), () -> false);
    saving.now(image -> saving.write(image, out));
  }

  static byte[] toBytes(AnyWorld world, SaveOption[] options) throws SaveException {
    Saving saving = new Saving(world, "to bytes", settings(options), () -> false);
    List<byte[]> made = new ArrayList<>(1);
    saving.now(image -> made.add(saving.bytes(image)));
    return made.get(0);
  }

  static CompletableFuture<Void> async(
      AnyWorld world, Path file, Executor executor, SaveOption[] options) {
    Task<Void> task = new Task<>();
    Saving saving = new Saving(world, file.toString(), settings(file, options), task::isDone);
    try {
      Image image = saving.capture(false);
      Turn turn = Turn.take(file);
      SafeFile.Gate gate =
          rename -> {
            task.commit();
            return turn.pass(rename);
          };
      task.start(
          executor,
          () -> {
            saving.finish(image, same -> saving.writeFile(same, file, gate));
            return null;
          });
    } catch (SaveException failure) {
      task.completeExceptionally(failure);
    }
    return task;
  }

  private static SaveOption.Settings settings(SaveOption[] options) {
    return new SaveOption.Settings(SaveOption.Kind.BINARY, options);
  }

  private static SaveOption.Settings settings(Path file, SaveOption[] options) {
    boolean isJson = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
    return new SaveOption.Settings(isJson ? SaveOption.Kind.JSON : SaveOption.Kind.BINARY, options);
  }

  /** Writes straight from the world's lanes, which a listener or a stream must not move. */
  private void now(Writer writer) throws SaveException {
    Image image = capture(true);
    core.beginIteration();
    try {
      finish(image, writer);
    } finally {
      core.endIteration();
    }
  }

  private void finish(Image image, Writer writer) throws SaveException {
    try {
      writer.write(image);
    } catch (IOException failure) {
      throw FileErrors.explain(failure, place);
    } catch (UncheckedIOException failure) {
      throw FileErrors.explain(failure, place);
    }
    Failures failures = new Failures();
    failures.attempt(progress::finish);
    failures.rethrowAfter("The save");
  }

  private Image capture(boolean sharesLanes) throws SaveException {
    FieldFilter filter = settings.fields.apply(schema);
    Capture capture = new Capture(core, filter, place);
    List<Entity> entities = settings.entities;
    capture.includeSingletons(settings.singletons);
    if (settings.quotesLongs) {
      capture.quoteLongs();
    }
    if (sharesLanes) {
      capture.shareLanes();
    }
    if (settings.kind == SaveOption.Kind.MICROECS) {
      MicroecsSave.checkKinds(core, place);
      MicroecsSave.checkNames(Catalog.of(core), filter, place);
      capture.refuseReferences(MicroecsSave.NO_REFERENCES);
      if (entities == null && settings.query == null) {
        // microecs numbers entities by their order in the file.
        entities = core.index().alive();
      }
    }
    if (entities != null) {
      return capture.entities(entities, "save");
    }
    Image image = settings.query == null ? capture.world() : capture.query(settings.query);
    if (settings.keepsVisits) {
      image.setVisits(Visits.of(core, place));
    }
    return image;
  }

  private void writeFile(Image image, Path file, SafeFile.Gate gate) throws IOException {
    SafeFile.replace(file, out -> write(image, out), gate);
  }

  private void write(Image image, OutputStream out) throws IOException {
    if (settings.kind == SaveOption.Kind.BINARY) {
      binary(image).writeTo(out);
    } else if (Platform.isTeaVm()) {
      throw place.error("a browser writes only binary saves. Drop the option that asks for JSON.");
    } else if (settings.kind == SaveOption.Kind.JSON) {
      JsonSave json = new JsonSave(image, out, place);
      (settings.quotesLongs ? json.quoteLongs() : json).writeSave(schema, progress);
    } else {
      MicroecsSave.write(image, schema, out, place, progress);
    }
  }

  private byte[] bytes(Image image) throws IOException {
    if (settings.kind == SaveOption.Kind.BINARY) {
      return binary(image).toBytes();
    }
    Spool text = new Spool();
    write(image, new Outlet(text));
    return text.toArray(place);
  }

  private BinarySave binary(Image image) throws IOException {
    return new BinarySave(image, schema, settings.compressed, place, progress);
  }

  private interface Writer {
    void write(Image image) throws IOException;
  }
}
