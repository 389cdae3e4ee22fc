package dev.lanes.ecs.processor.vector;

import dev.lanes.ecs.annotations.Trait;
import dev.lanes.ecs.processor.body.Type;
import dev.lanes.ecs.processor.model.ComponentModel;
import dev.lanes.ecs.processor.model.Node;

/** Hashes what a kernel has built in, as the runtime's class of this name does. */
final class Fingerprints {
  private Fingerprints() {}

  static int of(ComponentModel component) {
    StringBuilder text =
        new StringBuilder().append(component.is(Trait.TRACKED)).append(component.is(Trait.INDEXED));
    for (Node node : component.nodes()) {
      text.append(' ').append(node.path()).append(node.field().shape()).append(node.layout());
      text.append(node.isColumn() ? node.dtype().name() : "").append(node.field().enumConstants());
    }
    return text.toString().hashCode();
  }

  static int of(Type.Enumeration type) {
    return type.constants().hashCode();
  }
}
