package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Core;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a client has heard of, and who names whom. It says which the world must hear of. */
final class Mirrors {
  /** About what a reference takes in {@link #referrers}. */
  private static final int REFERENCE_BYTES = 160;

  /** One that names more is not written again for each packet that brings some of them. */
  private static final int HUB_REFERENCES = 256;

  private static final int MOST_DEPARTED = 1 << 16;

  final PlaceTicks ticks = new PlaceTicks();

  /** Those that differ from the world. */
  final Set<Mirror> unsettled = new LinkedHashSet<>();

  private final Core core;
  private final Map<Integer, Mirror> byPlace = new HashMap<>();
  private final Map<Long, Mirror> byLocal = new HashMap<>();
  private final Map<Long, Set<Mirror>> referrers = new HashMap<>();
  private final Set<Mirror> waitingHubs = new LinkedHashSet<>();

  /** The local handles of the latest to go, oldest first, which an event may still name. */
  private final Map<Long, Long> departed = new LinkedHashMap<>();

  private final LongList named = new LongList();
  private long bytes;

  Mirrors(Core core) {
    this.core = core;
  }

  long bytes() {
    return bytes + ticks.bytes();
  }

  int size() {
    return byPlace.size();
  }

  /** Returns whether changes of some tick would have nothing to apply to. */
  boolean lacks(int place, long tick) {
    return !byPlace.containsKey(place) && ticks.get(place) < tick;
  }

  @Nullable Mirror ofLocal(long local) {
    return core.index().isAlive(local) ? byLocal.get(local) : null;
  }

  /** Returns the client's live entity for the server's, or 0. */
  long local(long remote) {
    Mirror mirror = remote == 0 ? null : byPlace.get(Places.of(remote));
    return mirror != null && mirror.remote == remote && core.index().isAlive(mirror.local)
        ? mirror.local
        : 0;
  }

  /** As {@link #local}, but also for one that has just gone. */
  long lastLocal(long remote) {
    long local = local(remote);
    return local == 0 ? departed.getOrDefault(remote, 0L) : local;
  }

  /** Takes in a record, and returns its mirror; or null if it is no news, or of what has gone. */
  @Nullable Mirror apply(Update update) {
    if (update.tick() <= ticks.get(update.place())) {
      return null;
    }
    ticks.set(update.place(), update.tick());
    Mirror mirror = byPlace.get(update.place());
    if (mirror != null
        && update.type() != Update.Type.CHANGES
        && mirror.remote != update.remote()) {
      retire(mirror);
      mirror = null;
    }
    if (mirror == null && update.type() == Update.Type.WHOLE) {
      mirror = new Mirror(update.place(), update.remote());
      byPlace.put(update.place(), mirror);
    }
    if (mirror != null) {
      mirror.merge(update);
      account(mirror);
      unsettled.add(mirror);
    }
    return mirror;
  }

  /** Hears that the world has spawned an entity for a mirror. */
  void bind(Mirror mirror, long local) {
    byLocal.remove(mirror.local);
    byLocal.put(local, mirror);
    mirror.local = local;
    for (Mirror referrer : referrers.getOrDefault(mirror.remote, Set.of())) {
      referrer.awaited--;
      renew(referrer);
    }
  }

  /** Call once a tick. */
  void unsettleHubs() {
    waitingHubs.forEach(Mirror::staleReferences);
    unsettled.addAll(waitingHubs);
    waitingHubs.clear();
  }

  /** Despawns every entity. */
  void retireAll() {
    byPlace.values().forEach(mirror -> core.changes().tryDespawn(mirror.local));
  }

  private void retire(Mirror mirror) {
    if (mirror.local != 0) {
      for (Mirror referrer : referrers.getOrDefault(mirror.remote, Set.of())) {
        unrelate(referrer, mirror.local);
        referrer.awaited++;
        renew(referrer);
      }
      core.changes().tryDespawn(mirror.local);
      byLocal.remove(mirror.local);
      departed.remove(mirror.remote);
      departed.put(mirror.remote, mirror.local);
      if (departed.size() > MOST_DEPARTED) {
        departed.remove(departed.keySet().iterator().next());
      }
    }
    setReferences(mirror, new long[0]);
    bytes -= mirror.bytes;
    byPlace.remove(mirror.place);
    unsettled.remove(mirror);
    waitingHubs.remove(mirror);
  }

  /** Before the target goes, or a cascade would take a source that is still in sight. */
  private void unrelate(Mirror source, long target) {
    source.holdings.forEach(
        (layout, holding) -> {
          if (holding.madeEdges.containsKey(target)) {
            holding.madeEdges.remove(target);
            core.changes().tryUnrelate(source.local, layout.part.binding().recordClass(), target);
          }
        });
  }

  private void renew(Mirror referrer) {
    if (referrer.references.length > HUB_REFERENCES && referrer.awaited != 0) {
      waitingHubs.add(referrer);
    } else {
      referrer.staleReferences();
      unsettled.add(referrer);
    }
  }

  /** Notes anew what a mirror names, and the memory that it takes. */
  private void account(Mirror mirror) {
    bytes -= mirror.bytes;
    mirror.bytes = Mirror.BYTES;
    named.clear();
    mirror.holdings.forEach(
        (layout, holding) -> {
          for (Row row : holding.rows) {
            mirror.bytes += layout.bytes(row);
            layout.addReferences(row, named);
          }
        });
    mirror.bytes += (long) REFERENCE_BYTES * named.size();
    bytes += mirror.bytes;
    setReferences(mirror, named.toArray());
  }

  private void setReferences(Mirror mirror, long[] references) {
    if (Arrays.equals(references, mirror.references)) {
      return;
    }
    for (long old : mirror.references) {
      Set<Mirror> others = referrers.get(old);
      if (others != null && others.remove(mirror) && others.isEmpty()) {
        referrers.remove(old);
      }
    }
    mirror.references = references;
    mirror.awaited = 0;
    for (long entity : references) {
      boolean isNew = referrers.computeIfAbsent(entity, key -> new LinkedHashSet<>(2)).add(mirror);
      mirror.awaited += isNew && local(entity) == 0 ? 1 : 0;
    }
  }
}
