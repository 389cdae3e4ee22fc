package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.SnapshotRing;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.util.Random;
import java.util.function.BiConsumer;

/** Plays the same inputs on two worlds, one of which keeps mispredicting and rolling back. */
public final class Rollbacks {
  private static final int TICKS = 40;
  private static final int KEPT = 6;

  private Rollbacks() {}

  public static void compare(
      AnyWorld straight, AnyWorld rolled, long seed, BiConsumer<AnyWorld, Random> tick)
      throws SaveException {
    long[] inputs = new Random(seed).longs(TICKS).toArray();
    long[] checksums = new long[TICKS];
    for (int now = 0; now < TICKS; now++) {
      tick.accept(straight, new Random(inputs[now]));
      straight.update();
      checksums[now] = straight.checksum();
    }
    Random chance = new Random(~seed);
    SnapshotRing ring = new SnapshotRing(rolled, KEPT);
    for (int now = 0; now < TICKS; ) {
      ring.capture(now);
      if (chance.nextInt(5) == 0) {
        for (int wrong = chance.nextInt(4); wrong >= 0; wrong--) {
          rolled.update();
          tick.accept(rolled, chance);
        }
        now -= chance.nextInt(ring.size());
        ring.restore(now);
      }
      tick.accept(rolled, new Random(inputs[now]));
      rolled.update();
      assertThat(rolled.checksum()).isEqualTo(checksums[now++]);
    }
    assertThat(Saves.toBytes(rolled, SaveOption.allFields()))
        .isEqualTo(Saves.toBytes(straight, SaveOption.allFields()));
  }
}
