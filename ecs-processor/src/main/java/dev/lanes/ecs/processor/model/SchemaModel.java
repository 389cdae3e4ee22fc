package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Schema} type, its components and then its relations in the order listed, and its
 * migrations, oldest first.
 *
 * @param fixed null unless it states {@code maxEntities}
 * @param stamps those of a fixed schema's records, whose defaults its other languages have
 */
public record SchemaModel(
    ClassName type,
    boolean isPublic,
    int version,
    List<ClassName> components,
    List<Step> steps,
    @Nullable FixedModel fixed,
    List<Stamp> stamps) {
  /** A {@code @Migration} method. */
  public record Step(int from, String method) {}
}
