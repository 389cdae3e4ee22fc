package dev.lanes.ecs.state.compare;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Staging;
import org.jspecify.annotations.Nullable;

/** Walks what a world will hold once its queue is applied, which a checksum cannot. */
final class Latest {
  private final Core core;
  private final @Nullable LaneSet<?>[] scratch;

  Latest(Core core) {
    this.core = core;
    scratch = new LaneSet<?>[core.parts().withEvents().size()];
  }

  LongList entities() {
    LongList entities = new LongList();
    core.forEachOwner(
        owner -> {
          if (owner != Part.NOBODY) {
            entities.add(owner);
          }
        });
    return entities;
  }

  /** A queued edge comes with default values, and its payload later, as a row of nobody's. */
  void visit(Part<?, ?> part, LongList entities, Part.Visitor visitor) {
    switch (part.kind()) {
      case SINGLETON, EVENT -> part.visit(Part.NOBODY, visitor);
      case COMPONENT -> visitComponents(part, entities, visitor);
      case RELATION -> visitEdges(part, entities, visitor);
    }
  }

  private void visitComponents(Part<?, ?> part, LongList entities, Part.Visitor visitor) {
    LaneSet<?> lanes = scratch[part.id()];
    if (lanes == null) {
      lanes = part.staging().defaults().blank(1);
      scratch[part.id()] = lanes;
    }
    for (int i = 0; i < entities.size(); i++) {
      if (core.changes().copyLatest(entities.get(i), part, lanes)) {
        visitor.row(part, entities.get(i), Part.NOBODY, lanes, 0);
      }
    }
  }

  private void visitEdges(Part<?, ?> part, LongList entities, Part.Visitor visitor) {
    Staging<?, ?> queued = part.staging();
    for (int i = 0; i < entities.size(); i++) {
      long source = entities.get(i);
      core.changes()
          .visitQueuedEdges(
              source,
              part,
              target -> {
                if (part.holds(source, target)) {
                  visitor.row(
                      part, source, target, part.lanesOf(source), part.rowOf(source, target));
                } else {
                  visitor.row(part, source, target, queued.defaults(), 0);
                }
              });
    }
    for (int row = queued.oldest(); row < queued.row(); row++) {
      visitor.row(part, Part.NOBODY, Part.NOBODY, queued.lanes(), row);
    }
  }
}
