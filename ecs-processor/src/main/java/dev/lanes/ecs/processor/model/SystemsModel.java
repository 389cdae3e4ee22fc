package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A type and its {@code @ForEach} methods, in source order. */
public record SystemsModel(ClassName type, boolean isPublic, List<SystemModel> systems) {}
