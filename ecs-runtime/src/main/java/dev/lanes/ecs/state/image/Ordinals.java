package dev.lanes.ecs.state.image;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Place;
import java.util.concurrent.ThreadLocalRandom;

/** Finds how many entities come before an id in an image. */
final class Ordinals {
  static final int ABSENT = -1;

  private final Image image;
  private final long[] ids;
  private final int[] ordinals;

  /** Random, so that no file can make its ids collide. No result depends on it. */
  private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

  private Ordinals(Image image) {
    this.image = image;
    ids = new long[Integer.highestOneBit(Math.max(1, image.size())) * 4];
    ordinals = new int[ids.length];
  }

  /** Numbers an image's entities, and refuses an id that two of them have. */
  static Ordinals requireUnique(Image image, Place place) throws SaveException {
    Ordinals numbered = new Ordinals(image);
    numbered.fill(place);
    return numbered;
  }

  private void fill(Place place) throws SaveException {
    int ordinal = 0;
    for (Image.Run run : image.runs()) {
      for (int row = run.start(); row < run.end(); row++) {
        long id = run.block().id(row);
        int slot = slot(id);
        if (ids[slot] == id) {
          throw run.block().error(row, place, "two entities have this id. Change or remove one.");
        }
        ids[slot] = id;
        ordinals[slot] = ordinal++;
      }
    }
  }

  int of(long id) {
    int slot = slot(id);
    return ids[slot] == 0 || !image.canName(id) ? ABSENT : ordinals[slot];
  }

  private int slot(long id) {
    long mixed = id * multiplier;
    mixed = (mixed ^ (mixed >>> 32)) * multiplier;
    int slot = (int) (mixed >>> 32) & (ids.length - 1);
    while (ids[slot] != 0 && ids[slot] != id) {
      slot = (slot + 1) & (ids.length - 1);
    }
    return slot;
  }
}
