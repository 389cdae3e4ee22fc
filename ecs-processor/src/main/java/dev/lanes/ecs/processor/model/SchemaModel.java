package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A {@code @Schema} type and its components, in the order listed. */
public record SchemaModel(ClassName type, boolean isPublic, List<ClassName> components) {}
