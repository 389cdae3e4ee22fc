package dev.lanes.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A {@code @Bundle} record. */
public record BundleModel(ClassName type, boolean isPublic, List<Member> members) {
  /** One of its fields. */
  public record Member(String name, ClassName component, boolean isTag) {}
}
