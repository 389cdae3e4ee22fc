package dev.lanes.ecs.net;

import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What one part held at each place when it was last looked at, and when each field changed. */
final class PartShadow {
  /** A component or a singleton, or else the head of an entity's edges. */
  static final class Held extends Row {
    final long[] fieldTicks;
    boolean isPresent;

    /** When it came or went, or its edges changed. */
    long since;

    List<Row> edges = List.of();

    Held(Layout layout, BitSet fields) {
      super(layout, fields);
      fieldTicks = new long[layout.fields.length];
    }
  }

  final Layout layout;
  private final Part<?, ?> part;
  private final BitSet sent;
  private final int[] positions;
  private final boolean mayRefer;
  private final BitSet written = new BitSet();
  private final LongList targets = new LongList();
  private final Part.Visitor targetLister = (of, owner, target, lanes, row) -> targets.add(target);
  private @Nullable Held[] byPlace = {};

  PartShadow(Layout layout, BitSet sent) {
    this.layout = layout;
    this.sent = sent;
    part = layout.part;
    positions = sent.stream().toArray();
    mayRefer = part.kind() == Kind.RELATION || layout.referring().intersects(sent);
  }

  boolean mayRefer() {
    return mayRefer;
  }

  void reserve(int places) {
    byPlace = Arrays.copyOf(byPlace, places);
  }

  void forget(int place) {
    byPlace[place] = null;
  }

  /** Compares a place with the world, and adds it to {@code changed} if it differs. */
  void refresh(int place, long owner, long tick, Places changed) {
    if (part.kind() == Kind.RELATION) {
      refreshEdges(place, owner, tick, changed);
      return;
    }
    Held held = byPlace[place];
    if (!part.holds(owner, Part.NOBODY)) {
      if (held != null && held.isPresent) {
        held.isPresent = false;
        held.since = tick;
        changed.add(place);
      }
      return;
    }
    held = held == null ? newHeld(place) : held;
    LaneSet<?> lanes = part.lanesOf(owner);
    int at = part.rowOf(owner, Part.NOBODY);
    for (int position : positions) {
      if (layout.fields[position].take(lanes, at, held)) {
        held.fieldTicks[position] = tick;
        changed.add(place);
      }
    }
    if (!held.isPresent) {
      held.isPresent = true;
      held.since = tick;
      changed.add(place);
    }
  }

  void addReferences(int place, LongList references) {
    Held held = byPlace[place];
    if (held != null && held.isPresent && part.kind() == Kind.RELATION) {
      held.edges.forEach(edge -> layout.addReferences(edge, references));
    } else if (held != null && held.isPresent) {
      layout.addReferences(held, references);
    }
  }

  /**
   * Writes what a viewer may lack, after the part's id, or returns false if it lacks nothing.
   *
   * @param least the lowest id that a part could have at this point
   */
  boolean write(int place, Known known, int least, BitWriter out, LongPredicate sees) {
    Held held = byPlace[place];
    if (held == null || (known.isNew() && !held.isPresent)) {
      return false;
    }
    boolean isWhole = known.isNew() || held.since > known.acknowledged;
    boolean seesOthers = mayRefer && known.referencesChanged > known.acknowledged;
    boolean isEdges = part.kind() == Kind.RELATION;
    written.clear();
    for (int position : positions) {
      if (isWhole
          || held.fieldTicks[position] > known.acknowledged
          || (seesOthers && !isEdges && layout.fields[position].refers(held))) {
        written.set(position);
      }
    }

    if (!isWhole && (!held.isPresent || (isEdges ? !seesOthers : written.isEmpty()))) {
      return false;
    }
    out.writeFlag(true);
    out.writeCount(part.id() - least);
    if (isEdges) {
      writeEdges(held, out, sees);
    } else {
      out.writeFlag(held.isPresent);
      if (held.isPresent) {
        layout.write(held, written, out, sees);
      }
    }
    return true;
  }

  private void writeEdges(Held held, BitWriter out, LongPredicate sees) {
    for (Row edge : held.edges) {
      if (sees.test(edge.target)) {
        WireField.writeEntity(out, edge.target);
        layout.write(edge, sent, out, sees);
      }
    }
    WireField.writeEntity(out, 0);
  }

  private void refreshEdges(int place, long owner, long tick, Places changed) {
    targets.clear();
    part.visit(owner, targetLister);
    Held held = byPlace[place];
    if (held == null && targets.size() == 0) {
      return;
    }
    held = held == null ? newHeld(place) : held;
    if (!hasSameTargets(held.edges)) {
      List<Row> edges = new ArrayList<>(targets.size());
      for (int i = 0; i < targets.size(); i++) {
        Row edge = new Row(layout, sent);
        edge.target = targets.get(i);
        layout.take(part.lanesOf(owner), part.rowOf(owner, edge.target), edge);
        edges.add(edge);
      }
      held.edges = edges;
      held.isPresent = !edges.isEmpty();
      held.since = tick;
      changed.add(place);
      return;
    }
    for (int i = 0; i < targets.size(); i++) {
      for (int position : positions) {
        Row edge = held.edges.get(i);
        if (layout.fields[position].take(
            part.lanesOf(owner), part.rowOf(owner, edge.target), edge)) {
          held.since = tick;
          changed.add(place);
        }
      }
    }
  }

  private boolean hasSameTargets(List<Row> edges) {
    boolean isSame = edges.size() == targets.size();
    for (int i = 0; isSame && i < edges.size(); i++) {
      isSame = edges.get(i).target == targets.get(i);
    }
    return isSame;
  }

  private Held newHeld(int place) {
    Held held = new Held(layout, sent);
    byPlace[place] = held;
    return held;
  }
}
