package dev.lanes.ecs.persist;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.storage.Resources;

/** Gives codecs the resources of a world. */
record ResourceContext(Resources resources) implements CodecContext {
  @Override
  public <R> R resource(Class<R> type) {
    try {
      return resources.get(type);
    } catch (EcsException missing) {
      throw new EcsException(
          missing.getMessage()
              + " To load with resources, attach them to a new world and call Saves.restore.");
    }
  }
}
