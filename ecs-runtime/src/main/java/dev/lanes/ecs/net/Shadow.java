package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Part;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/**
 * The one copy of what is sent, which all viewers share. Comparing it with the world finds changes
 * however they were made: by a setter, a raw lane, a load or a restore.
 */
final class Shadow {
  private static final long[] NONE = {};

  /** The places that differ since {@link #forgetChanges}. */
  final Places changed = new Places();

  /** Those of them that have another entity. */
  final Places reborn = new Places();

  /** The places that name some entity. */
  final Places referring = new Places();

  private final Core core;
  private final PartShadow[] ofEntities;
  private final PartShadow[] ofSingletons;
  private final LongList named = new LongList();
  private long[] handles = {};

  /** What a place that is reborn had before. */
  private long[] formerHandles = {};

  private long[][] references = {};
  private long[] changeTicks = {};

  /** The places whose last change came after a tick with none. */
  private final Places rested = new Places();

  private final SharedRecords shared = new SharedRecords();
  private final BitWriter scratch = new BitWriter();

  /** Takes the fields to send of each layout, in the order of their ids. */
  Shadow(Core core, Map<Layout, BitSet> sent) {
    this.core = core;
    ofEntities = shadows(sent, List.of(Kind.COMPONENT, Kind.RELATION));
    ofSingletons = shadows(sent, List.of(Kind.SINGLETON));
  }

  void reserve(int places) {
    if (places > handles.length) {
      int known = handles.length;
      int capacity = Math.max(places, known + known / 2);
      handles = Arrays.copyOf(handles, capacity);
      formerHandles = Arrays.copyOf(formerHandles, capacity);
      shared.reserve(capacity);
      changeTicks = Arrays.copyOf(changeTicks, capacity);
      references = Arrays.copyOf(references, capacity);
      Arrays.fill(references, known, capacity, NONE);
      Arrays.stream(ofEntities).forEach(part -> part.reserve(capacity));
      Arrays.stream(ofSingletons).forEach(part -> part.reserve(1));
      List.of(changed, reborn, referring, rested).forEach(set -> set.reserve(capacity));
    }
  }

  /** Returns a number of places that is enough for every set. */
  int capacity() {
    return handles.length;
  }

  /** Looks at the places that anyone sees. */
  void refresh(Places seen, long tick) {
    EntityIndex index = core.index();
    for (int place = seen.next(0); place >= 0; place = seen.next(place + 1)) {
      long owner = place == Places.SINGLETONS ? Part.NOBODY : index.handle(place - 1);
      PartShadow[] parts = partsOf(place);
      if (handles[place] != owner) {
        formerHandles[place] = lastHandle(place);
        handles[place] = owner;
        for (PartShadow part : parts) {
          part.forget(place);
        }
        reborn.add(place);
        changed.add(place);
      }
      for (PartShadow part : parts) {
        part.refresh(place, owner, tick, changed);
      }
      if (changed.has(place)) {
        noteChange(place, tick);
      }
    }
  }

  void forgetChanges() {
    changed.clear();
    reborn.clear();
    shared.clear();
  }

  long handle(int place) {
    return handles[place];
  }

  /** Returns the handle as of {@link #forgetChanges}. */
  long lastHandle(int place) {
    return reborn.has(place) ? formerHandles[place] : handles[place];
  }

  long[] references(int place) {
    return references[place];
  }

  /**
   * Returns a record of all that a viewer has not acknowledged, which lasts until the next call.
   */
  BitWriter record(Known known, long tick, LongPredicate sees) {
    boolean isShared =
        known.acknowledged == tick - 1 && !known.isNew() && !referring.has(known.place);
    BitWriter record = isShared ? shared.find(known.place) : null;
    if (record == null) {
      record = isShared ? shared.add(known.place) : scratch;
      record.clear();
      write(known, tick, record, sees);
    }
    return record;
  }

  private void write(Known known, long tick, BitWriter out, LongPredicate sees) {
    int place = known.place;
    out.writeFlag(known.isNew());
    if (known.isNew()) {
      out.writeFlag(known.isSeen);
      if (!known.isSeen) {
        return;
      }
      out.writeCount(place == Places.SINGLETONS ? 0 : Handles.generation(handles[place]) - 1L);
    }
    // What happened before it came into sight is not the viewer's to know.
    out.writeCount(tick - Math.max(changeTicks[place], known.since));
    out.writeFlag(changeTicks[place] > known.since && rested.has(place));
    int least = 0;
    for (PartShadow part : partsOf(place)) {
      if (part.write(place, known, least, out, sees)) {
        least = part.layout.part.id() + 1;
      }
    }
    out.writeFlag(false);
  }

  private void noteChange(int place, long tick) {
    if (changeTicks[place] < tick - 1) {
      rested.add(place);
    } else {
      rested.remove(place);
    }
    changeTicks[place] = tick;
    named.clear();
    for (PartShadow part : partsOf(place)) {
      if (part.mayRefer()) {
        part.addReferences(place, named);
      }
    }
    if (named.size() > 0) {
      references[place] = named.toArray();
      referring.add(place);
    } else if (referring.has(place)) {
      references[place] = NONE;
      referring.remove(place);
    }
  }

  private PartShadow[] partsOf(int place) {
    return place == Places.SINGLETONS ? ofSingletons : ofEntities;
  }

  private static PartShadow[] shadows(Map<Layout, BitSet> sent, List<Kind> kinds) {
    return sent.entrySet().stream()
        .filter(entry -> kinds.contains(entry.getKey().part.kind()))
        .map(entry -> new PartShadow(entry.getKey(), entry.getValue()))
        .toArray(PartShadow[]::new);
  }
}
