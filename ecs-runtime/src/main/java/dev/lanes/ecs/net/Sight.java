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
  private @Nullable Known[] byPlace = {};

  Sight(Shadow shadow) {
    this.shadow = shadow;
  }

  /** Starts a tick, in which only the singletons have passed so far. */
  void begin() {
    if (byPlace.length < shadow.capacity()) {
      byPlace = Arrays.copyOf(byPlace, shadow.capacity());
      List.of(passed, owed, seen, flipped).forEach(set -> set.reserve(byPlace.length));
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
      seen.words[word] = now;
      flipped.words[word] = flips;
      owed.words[word] |= touched;
      anyFlipped |= flips;
      for (; touched != 0; touched &= touched - 1) {
        int place = 64 * word + Long.numberOfTrailingZeros(touched);
        ((flips & 1L << place) != 0 ? flip(place, tick) : known(place)).changed = tick;
      }
    }
    for (int word = 0; anyFlipped != 0 && word < words; word++) {
      for (long rest = seen.words[word] & shadow.referring.words[word];
          rest != 0;
          rest &= rest - 1) {
        checkReferences(64 * word + Long.numberOfTrailingZeros(rest), tick);
      }
    }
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

  Known known(int place) {
    return Objects.requireNonNull(byPlace[place]);
  }

  /** Hears that the client has a record of some tick. */
  @SuppressWarnings("ReferenceEquality") // one that was let go may have a successor
  void arrived(Known known, long tick) {
    if (byPlace[known.place] != known || tick < known.since || tick <= known.acknowledged) {
      return;
    }
    known.acknowledged = tick;
    if (tick >= known.changed) {
      owed.remove(known.place);
    }
    if (!known.isSeen) {
      byPlace[known.place] = null;
    }
  }

  /** Owes a place again, unless the client has all of it. */
  void resend(Known known) {
    if (known.acknowledged < known.changed) {
      owed.add(known.place);
    }
  }

  private Known flip(int place, long tick) {
    Known known = byPlace[place];
    if (known == null) {
      known = new Known(place);
      byPlace[place] = known;
    }
    known.former = known.isSeen ? known.handle : 0;
    known.isSeen = seen.has(place);
    known.handle = known.isSeen ? shadow.handle(place) : 0;
    known.since = tick;
    return known;
  }

  private void checkReferences(int place, long tick) {
    for (long entity : shadow.references(place)) {
      if (sawLately(entity, tick) && flipped.has(Places.of(entity))) {
        known(place).referencesChanged = tick;
        known(place).changed = tick;
        owed.add(place);
        return;
      }
    }
  }
}
