package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Core;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a client has heard of, and who names whom. It says which the world must hear of. */
final class Mirrors {
  /** About what a reference takes in {@link #referrers}. */
  private static final int REFERENCE_BYTES = 160;

  /** Those that differ from the world. */
  final Set<Mirror> unsettled = new LinkedHashSet<>();

  private final Core core;
  private final Map<Integer, Mirror> byPlace = new HashMap<>();
  private final Map<Long, Mirror> byLocal = new HashMap<>();
  private final Map<Long, Set<Mirror>> referrers = new HashMap<>();
  private final LongList named = new LongList();
  private long bytes;

  Mirrors(Core core) {
    this.core = core;
  }

  long bytes() {
    return bytes;
  }

  int localCount() {
    return byLocal.size();
  }

  boolean knows(int place) {
    return byPlace.containsKey(place);
  }

  /** Returns whether changes of some tick would have nothing to apply to. */
  boolean lacks(int place, long tick) {
    Mirror mirror = byPlace.get(place);
    return mirror == null || (!mirror.isSeen && mirror.tick < tick);
  }

  /** Returns the tick of a place's newest record, or 0. */
  long tick(int place) {
    Mirror mirror = byPlace.get(place);
    return mirror == null ? 0 : mirror.tick;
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
    Mirror mirror = remote == 0 ? null : byPlace.get(Places.of(remote));
    long local = local(remote);
    return local == 0 && mirror != null && mirror.formerRemote == remote
        ? mirror.formerLocal
        : local;
  }

  /** Takes in a record, and returns its mirror; or null if it is no news, or of what has gone. */
  @Nullable Mirror apply(Update update) {
    Mirror mirror = byPlace.computeIfAbsent(update.place(), Mirror::new);
    if (update.tick() <= mirror.tick || (update.type() == Update.Type.CHANGES && !mirror.isSeen)) {
      account(mirror);
      return null;
    }
    mirror.tick = update.tick();
    if (update.type() != Update.Type.CHANGES) {
      if (mirror.remote != update.remote()) {
        retire(mirror);
      }
      mirror.remote = update.remote();
      mirror.isSeen = update.type() == Update.Type.WHOLE;
    }
    mirror.merge(update);
    account(mirror);
    if (mirror.isSeen) {
      unsettled.add(mirror);
    }
    return mirror.isSeen ? mirror : null;
  }

  /** Hears that the world has spawned an entity for a mirror. */
  void bind(Mirror mirror, long local) {
    byLocal.remove(mirror.local);
    byLocal.put(local, mirror);
    mirror.local = local;
    unsettleReferrers(mirror.remote);
  }

  /** Despawns every entity. */
  void retireAll() {
    byPlace.values().forEach(mirror -> core.changes().tryDespawn(mirror.local));
  }

  private void retire(Mirror mirror) {
    if (mirror.local != 0) {
      core.changes().tryDespawn(mirror.local);
      byLocal.remove(mirror.local);
      mirror.formerRemote = mirror.remote;
      mirror.formerLocal = mirror.local;
      mirror.local = 0;
      // Their edges to it go before the update, or a cascade would take what is still in sight.
      unsettleReferrers(mirror.remote);
    }
    mirror.holdings.clear();
    mirror.trails = new Trail[0];
    unsettled.remove(mirror);
  }

  private void unsettleReferrers(long remote) {
    for (Mirror referrer : referrers.getOrDefault(remote, Set.of())) {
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
    long[] references = named.toArray();
    if (Arrays.equals(references, mirror.references)) {
      return;
    }
    for (long old : mirror.references) {
      Set<Mirror> others = referrers.get(old);
      if (others != null && others.remove(mirror) && others.isEmpty()) {
        referrers.remove(old);
      }
    }
    for (long entity : references) {
      referrers.computeIfAbsent(entity, key -> new LinkedHashSet<>(2)).add(mirror);
    }
    mirror.references = references;
  }
}
