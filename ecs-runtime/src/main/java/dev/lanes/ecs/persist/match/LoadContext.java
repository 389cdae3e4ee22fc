package dev.lanes.ecs.persist.match;

import dev.lanes.ecs.state.Limits;
import dev.lanes.ecs.state.Place;
import dev.lanes.ecs.state.Progress;
import dev.lanes.ecs.state.image.Catalog;
import dev.lanes.ecs.state.image.Codecs;

/**
 * What all the parts of one load share.
 *
 * @param isPatch whether it is for {@code Saves.apply}, where an omitted value is not a default
 */
public record LoadContext(
    Catalog catalog,
    Codecs codecs,
    Limits limits,
    Drops drops,
    Progress progress,
    boolean isPatch) {
  /** The fraction of a load's progress that reading its file takes. */
  public static final double READ = 0.9;

  public Place place() {
    return codecs.place();
  }
}
