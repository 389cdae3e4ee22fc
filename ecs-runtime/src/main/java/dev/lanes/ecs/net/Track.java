package dev.lanes.ecs.net;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;

/** The recent past of one float of each mirrored entity, from {@link Replica#track}. */
public final class Track {
  private final Replica replica;
  private final int number;
  private final Layout layout;
  private final int position;
  private final NumberField field;
  private final int element;

  Track(Replica replica, int number, Layout layout, String path, int[] indexes) {
    this.replica = replica;
    this.number = number;
    this.layout = layout;
    layout.part.require(Kind.COMPONENT);
    position = layout.named(path).nextSetBit(0);
    if (!(layout.fields[position] instanceof NumberField found
        && found.isFloat()
        && found.saved.node().path().equals(path))) {
      throw new EcsException(
          "Cannot track %s.%s. Name a float or a double.".formatted(layout.name(), path));
    }
    field = found;
    int[] shape = field.saved.fullShape();
    boolean fits = indexes.length == shape.length;
    int flat = 0;
    for (int d = 0; fits && d < shape.length; d++) {
      fits = indexes[d] >= 0 && indexes[d] < shape[d];
      flat = flat * shape[d] + indexes[d];
    }
    if (!fits) {
      throw new EcsException(
          "%s.%s has the shape %s, and so no element at %s. Pass an index for each dimension."
              .formatted(layout.name(), path, Arrays.toString(shape), Arrays.toString(indexes)));
    }
    element = flat;
  }

  /**
   * Returns the value that a client's entity had at a time in the server's ticks, on a line between
   * the two that were received around it. Beyond those that are kept, it is the nearest. For an
   * entity that is not mirrored, it is the world's value.
   */
  public double at(Entity entity, double tick) {
    return at(Entity.bitsOf(entity), tick);
  }

  /** As {@link #at(Entity, double)}, by an entity's bits. */
  public double at(long entity, double tick) {
    Mirror mirror = replica.mirrorOf(entity);
    Trail trail = mirror == null || number >= mirror.trails.length ? null : mirror.trails[number];
    if (trail != null) {
      return trail.at(tick);
    }
    Part<?, ?> part = layout.part;
    return field.toDouble(
        field.bits(part.lanesOf(entity), element, part.rowOf(entity, Part.NOBODY)));
  }

  void sample(Mirror mirror, Update update) {
    Mirror.Holding holding = mirror.holdings.get(layout);
    Row row = holding == null || holding.rows.isEmpty() ? null : holding.rows.get(0);
    if (row == null || !row.fields.get(position)) {
      if (number < mirror.trails.length) {
        mirror.trails[number] = null;
      }
      return;
    }
    if (number >= mirror.trails.length) {
      mirror.trails = Arrays.copyOf(mirror.trails, number + 1);
    }
    Trail trail = mirror.trails[number];
    if (trail == null) {
      trail = new Trail();
      mirror.trails[number] = trail;
    }
    trail.add(
        update.changed(), update.hadRested(), field.toDouble(row.words[field.offset + element]));
  }
}
