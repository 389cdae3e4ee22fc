package dev.lanes.ecs.net;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Changes;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.EventPart;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** Makes a client's world hold what its mirrors do, through the world's own queue. */
final class Settler {
  private final Core core;
  private final Changes changes;
  private final Mirrors mirrors;
  private final LongUnaryOperator locals;
  private final Failures failures;

  /** Adds to {@code failures} what a codec throws. */
  Settler(Core core, Mirrors mirrors, Failures failures) {
    this.core = core;
    this.mirrors = mirrors;
    this.failures = failures;
    changes = core.changes();
    locals = mirrors::local;
  }

  /**
   * Some must wait for a later call: an entity that a fixed world has no room for, and an edge that
   * would close a cycle with one whose removal is still on its way.
   */
  void settle() {
    for (Mirror mirror : List.copyOf(mirrors.unsettled)) {
      if (!isInWorld(mirror) && !trySpawn(mirror)) {
        break;
      }
    }
    List<Mirror> placed = mirrors.unsettled.stream().filter(this::isInWorld).toList();
    for (Mirror mirror : placed) {
      mirror.holdings.forEach((layout, holding) -> write(mirror, layout, holding));
    }
    for (Mirror mirror : placed) {
      mirror.holdings.forEach((layout, holding) -> relate(mirror, layout, holding));
      mirror.holdings.values().removeIf(holding -> holding.rows.isEmpty());
      if (mirror.holdings.values().stream().noneMatch(holding -> holding.isStale)) {
        mirrors.unsettled.remove(mirror);
      }
    }
  }

  /** Sends an event, or refuses if a reader is too far behind. */
  void send(HeldEvent event) {
    EventPart<?, ?> part = (EventPart<?, ?>) event.layout().part;
    part.checkRoom(1);
    LaneSet<?> lanes = event.layout().blank();
    event.layout().give(event.row(), event.row().fields, lanes, mirrors::lastLocal, failures);
    part.append(lanes, 0, 1);
  }

  private boolean isInWorld(Mirror mirror) {
    return mirror.place == Places.SINGLETONS || core.index().isAlive(mirror.local);
  }

  /** With all its components at once, as an observer of any of them expects. */
  private boolean trySpawn(Mirror mirror) {
    try {
      core.index().checkRoom(1);
    } catch (EcsException full) {
      return false;
    }
    List<LaneSet<?>> components = new ArrayList<>();
    mirror.holdings.forEach(
        (layout, holding) -> {
          holding.madeEdges = Map.of();
          // Written again once the packet's other entities are there to be named.
          holding.isStale = true;
          if (layout.part.kind() == Kind.COMPONENT && !holding.rows.isEmpty()) {
            Row row = holding.rows.get(0);
            holding.staleFields.clear();
            holding.staleFields.or(layout.referring());
            BitSet plain = (BitSet) row.fields.clone();
            plain.andNot(layout.referring());
            LaneSet<?> lanes = layout.blank();
            layout.give(row, plain, lanes, locals, failures);
            components.add(lanes);
          }
        });
    int count = components.size();
    mirrors.bind(
        mirror, changes.spawnCopy(components.toArray(LaneSet<?>[]::new), new int[count], count));
    return true;
  }

  private void write(Mirror mirror, Layout layout, Mirror.Holding holding) {
    if (!holding.isStale) {
      return;
    }
    Part<?, ?> part = layout.part;
    if (part.kind() == Kind.RELATION) {
      unrelate(mirror, layout, holding);
      return;
    }
    if (holding.rows.isEmpty() && part.kind() == Kind.COMPONENT) {
      changes.tryRemove(mirror.local, part);
    } else if (!holding.rows.isEmpty()) {
      Row row = holding.rows.get(0);
      LaneSet<?> lanes = layout.blank();
      if (part.kind() == Kind.SINGLETON) {
        lanes.copyRow(part.lanesOf(Part.NOBODY), 0, 0);
        layout.give(row, holding.staleFields, lanes, locals, failures);
        part.overwrite(Part.NOBODY, lanes, 0);
      } else {
        boolean has = changes.copyLatest(mirror.local, part, lanes);
        layout.give(row, has ? holding.staleFields : row.fields, lanes, locals, failures);
        changes.putCopy(mirror.local, part, lanes, 0);
      }
    }
    holding.isStale = false;
    holding.staleFields.clear();
  }

  private void unrelate(Mirror mirror, Layout layout, Mirror.Holding holding) {
    Map<Long, Long> kept = new HashMap<>();
    for (Row edge : holding.rows) {
      long target = mirrors.local(edge.target);
      Long made = holding.madeEdges.get(target);
      if (made != null) {
        kept.put(target, made);
      }
    }
    for (long target : holding.madeEdges.keySet()) {
      if (!kept.containsKey(target)) {
        changes.tryUnrelate(mirror.local, layout.part.binding().recordClass(), target);
      }
    }
    holding.madeEdges = kept;
  }

  private void relate(Mirror mirror, Layout layout, Mirror.Holding holding) {
    if (!holding.isStale) {
      return;
    }
    holding.isStale = false;
    for (Row edge : holding.rows) {
      long target = mirrors.local(edge.target);
      if (target != 0 && !tryPutEdge(mirror.local, target, layout, edge, holding.madeEdges)) {
        holding.isStale = true;
      }
    }
  }

  private boolean tryPutEdge(
      long source, long target, Layout layout, Row edge, Map<Long, Long> made) {
    Part<?, ?> part = layout.part;
    Long since = made.get(target);
    if (since != null && since != core.updates() && part.holds(source, target)) {
      LaneSet<?> lanes = layout.blank();
      lanes.copyRow(part.lanesOf(source), part.rowOf(source, target), 0);
      layout.give(edge, edge.fields, lanes, locals, failures);
      part.lanesOf(source).copyRow(lanes, 0, part.rowOf(source, target));
      return true;
    }
    if (since != null && since == core.updates() && edge.fields.isEmpty()) {
      return true;
    }
    changes.tryUnrelate(source, part.binding().recordClass(), target);
    if (!changes.mayRelate(source, part, target)) {
      made.remove(target);
      return false;
    }
    LaneSet<?> lanes = layout.blank();
    layout.give(edge, edge.fields, lanes, locals, failures);
    changes.relateCopy(source, lanes, 0, target);
    made.put(target, core.updates());
    return true;
  }
}
