package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.persist.match.ImageBuilder;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.spi.MigrationStep;
import dev.lanes.ecs.state.image.Allocator;
import dev.lanes.ecs.state.image.Image;
import dev.lanes.ecs.state.image.Readings;
import dev.lanes.ecs.state.image.Visits;
import dev.lanes.ecs.storage.Internals;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a file's entities to an image, through the migrations that its schema version needs. */
public final class Intake {
  private final Image image = new Image();
  private final Map<Kind, ImageBuilder> builders = new EnumMap<>(Kind.class);
  private final List<MigrationStep> steps;
  private final @Nullable DraftWorld draft;

  public Intake(LoadContext context, int schemaVersion, FileSchema schema) {
    for (Kind kind : Kind.values()) {
      builders.put(kind, new ImageBuilder(context, image, kind, schema.holdsUnsaved()));
    }
    steps =
        Internals.migrations(context.catalog().schema()).stream()
            .filter(step -> step.from() >= schemaVersion)
            .toList();
    draft = steps.isEmpty() ? null : new DraftWorld(context, image);
  }

  public EntitySink sink(Kind kind) {
    return draft == null ? builder(kind) : new DraftSink(draft, kind);
  }

  /** Returns the builder if rows may go straight to it, and null if a migration comes first. */
  public @Nullable ImageBuilder direct(Kind kind) {
    return draft == null ? builder(kind) : null;
  }

  public void setVisits(Visits visits) {
    image.setVisits(visits);
  }

  public Readings readings() {
    return image.readings();
  }

  public Image finish(@Nullable Allocator allocator, boolean isSelection) throws IOException {
    if (draft != null) {
      for (MigrationStep step : steps) {
        draft.migrate(step);
      }
      draft.drainInto(this::builder, allocator);
      image.markMigrated();
    }
    return image.finish(allocator, isSelection);
  }

  private ImageBuilder builder(Kind kind) {
    return Objects.requireNonNull(builders.get(kind));
  }
}
