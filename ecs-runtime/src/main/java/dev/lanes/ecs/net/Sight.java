package dev.lanes.ecs.net;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What one viewer sees, and which places it is owed a record of. */
final class Sight implements LongPredicate {
  /** What the viewer's filter passed in the tick in progress. */
  final Places passed = new Places();

  final Places owed = new Places();

  private final Shadow shadow;
  private final Places seen = new Places();
  private final Places flipped = new Places();

  /** Null where the client is known to be up to date, so that those cost nothing. */
  private @Nullable Known[] byPlace = {};

  /** Which of those are not null, in much less of the cache. */
  private final Places open = new Places();

  private long lastTick;

  Sight(Shadow shadow) {
    this.shadow = shadow;
  }

  /** Starts a tick, in which only the singletons have passed so far. */
  void begin() {
    if (byPlace.length < shadow.capacity()) {
      byPlace = Arrays.copyOf(byPlace, shadow.capacity());
      List.of(passed, owed, seen, flipped, open).forEach(set -> set.reserve(byPlace.length));
    }
    passed.clear();
    passed.add(Places.SINGLETONS);
  }

  /** Takes in what passed, and what the shadow found changed. */
  void advance(long tick) {
    int words = (byPlace.length + 63) >>> 6;
    long anyFlipped = 0;
    for (int word = 0; word < words; word++) {
      long now = passed.words[word];
      long flips = (now ^ seen.words[word]) | (now & shadow.reborn.words[word]);
      long touched = flips | (now & shadow.changed.words[word]);
      flipped.words[word] = flips;
      owed.words[word] |= touched;
      anyFlipped |= flips;
      for (; touched != 0; touched &= touched - 1) {
        int place = 64 * word + Long.numberOfTrailingZeros(touched);
        Known known = open(place);
        known.changed = tick;
        if (flipped.has(place)) {
          flip(known, tick);
        }
      }
      seen.words[word] = now;
    }
    for (int word = 0; anyFlipped != 0 && word < words; word++) {
      for (long rest = seen.words[word] & shadow.referring.words[word];
          rest != 0;
          rest &= rest - 1) {
        checkReferences(64 * word + Long.numberOfTrailingZeros(rest), tick);
      }
    }
    lastTick = tick;
  }

  /** Returns whether an entity is in sight. */
  @Override
  public boolean test(long entity) {
    int place = Places.of(entity);
    return entity != 0 && place > 0 && seen.has(place) && shadow.handle(place) == entity;
  }

  /** Returns whether an entity is in sight, or was until this tick. */
  boolean sawLately(long entity, long tick) {
    int place = Places.of(entity);
    Known known = entity != 0 && place > 0 && flipped.has(place) ? byPlace[place] : null;
    return test(entity) || (known != null && known.since == tick && known.former == entity);
  }

  /** Returns when an entity came into sight, if the client may not have it yet; or else 0. */
  long arrivingSince(long entity) {
    Known known = test(entity) ? byPlace[Places.of(entity)] : null;
    return known != null && known.isNew() ? known.since : 0;
  }

  /** For a place that is owed. */
  Known known(int place) {
    return Objects.requireNonNull(byPlace[place]);
  }

  /** Hears that the client has a record of some tick. */
  void arrived(Known known, long tick) {
    if (tick >= known.since) {
      known.acknowledged = Math.max(known.acknowledged, tick);
    }
    if (known.acknowledged < known.changed || known.isClosed) {
      return;
    }
    owed.remove(known.place);
    if (!known.isInPieces) {
      known.isClosed = true;
      open.remove(known.place);
      byPlace[known.place] = null;
    }
  }

  /** Owes a place again, unless the client has all of it. */
  void resend(Known known) {
    if (known.acknowledged < known.changed) {
      owed.add(known.place);
    }
  }

  private Known open(int place) {
    if (open.has(place)) {
      return known(place);
    }
    Known known = new Known(place, seen.has(place), lastTick);
    byPlace[place] = known;
    open.add(place);
    return known;
  }

  private void flip(Known known, long tick) {
    known.former = known.isSeen ? shadow.lastHandle(known.place) : 0;
    known.isSeen = passed.has(known.place);
    known.since = tick;
  }

  private void checkReferences(int place, long tick) {
    for (long entity : shadow.references(place)) {
      if (sawLately(entity, tick) && flipped.has(Places.of(entity))) {
        open(place).referencesChanged = tick;
        known(place).changed = tick;
        owed.add(place);
        return;
      }
    }
  }
}
