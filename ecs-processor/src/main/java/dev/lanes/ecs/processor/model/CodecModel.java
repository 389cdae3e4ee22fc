package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;

/**
 * A field's codec.
 *
 * @param perElement whether it takes one element of the shape, rather than the whole field
 */
public record CodecModel(ClassName type, boolean perElement) {}
