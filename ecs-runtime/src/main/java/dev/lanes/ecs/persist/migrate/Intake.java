package dev.lanes.ecs.persist.migrate;

import dev.lanes.ecs.persist.image.Allocator;
import dev.lanes.ecs.persist.image.Image;
import dev.lanes.ecs.persist.match.EntitySink;
import dev.lanes.ecs.persist.match.FileSchema;
import dev.lanes.ecs.persist.match.ImageBuilder;
import dev.lanes.ecs.persist.match.LoadContext;
import dev.lanes.ecs.spi.MigrationStep;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a file's entities to an image, through the migrations that its schema version needs. */
public final class Intake {
  private final ImageBuilder builder;
  private final List<MigrationStep> steps;
  private final @Nullable DraftWorld draft;

  public Intake(LoadContext context, int schemaVersion, FileSchema schema) {
    builder = new ImageBuilder(context, schema.holdsUnsaved());
    steps =
        context.catalog().schema().migrations().stream()
            .filter(step -> step.from() >= schemaVersion)
            .toList();
    draft = steps.isEmpty() ? null : new DraftWorld(context, builder.image());
  }

  public EntitySink sink() {
    return draft == null ? builder : new DraftSink(draft);
  }

  /** Returns the builder if rows may go straight to it, and null if a migration comes first. */
  public @Nullable ImageBuilder direct() {
    return draft == null ? builder : null;
  }

  public Image finish(@Nullable Allocator allocator, boolean isSelection) throws IOException {
    if (draft != null) {
      for (MigrationStep step : steps) {
        draft.migrate(step);
      }
      draft.drainInto(builder, allocator);
      builder.image().markMigrated();
    }
    return builder.image().finish(allocator, isSelection);
  }
}
