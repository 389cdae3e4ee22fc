package dev.lanes.ecs.state.image;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.lanes.RowStamp;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.StagedSpawns;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * A recipe worked out for one world, so that a copy is spawned as by a spawner, with no garbage. A
 * recipe that needs codecs, sets singletons or is large gets an empty one, which covers nothing.
 */
public final class Blueprint {
  /** Each entity costs a few objects here, and a large copy shares its set-up among many. */
  private static final int MAX_ENTITIES = 256;

  /** An entity field that names the copy's entity at {@code position}. */
  private record Reference(int component, int column, int element, int position) {}

  /**
   * @param values one row of each component, in the order of the spawns' drafts
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Member(
      StagedSpawns spawns, LaneSet<?>[] values, RowStamp stamp, Reference[] references) {}

  private record Edge(int source, LaneSet<?> payloads, int row, int target) {}

  private final Core core;
  private final Member[] members;
  private final Edge[] edges;
  private final long[] handles;
  private final boolean needsHandles;
  private final WeakReference<Blueprint> reference = new WeakReference<>(this);

  Blueprint(Core core, Recipe recipe, Function<BitSet, StagedSpawns> spawns) {
    this.core = core;
    Recorder recorder = new Recorder(core, spawns);
    try {
      if (recipe.size() <= MAX_ENTITIES && recipe.flat().isPlain(core)) {
        // No handle is negative, so these stand out in the fields that they are mapped to.
        long[] marks = LongStream.range(0, recipe.size()).map(position -> ~position).toArray();
        recipe.flat().emit(core, marks, recorder);
      }
    } catch (EcsException | SaveException refused) {
      // The slow way says why, unless an override replaces the value at fault.
      recorder = new Recorder(core, spawns);
    }
    members = recorder.members.toArray(Member[]::new);
    edges = recorder.edges.toArray(Edge[]::new);
    handles = new long[members.length];
    needsHandles = members.length > 1 || (members.length == 1 && members[0].references.length > 0);
  }

  /** For its recipe, which must not keep the world alive. */
  WeakReference<Blueprint> reference() {
    return reference;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isFor(Core other) {
    return core == other;
  }

  /** Returns whether it can spawn a copy with these overrides, which it must have already. */
  public boolean covers(Record[] overrides) {
    if (members.length == 0) {
      return false;
    }
    for (Record override : overrides) {
      if (override == null || position(override) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Queues a copy, or else does nothing, and returns its first handle. */
  public long spawn(Record[] overrides) {
    core.changes().checkUnlocked();
    if (needsHandles) {
      core.index().checkRoom(handles.length);
      core.index().upcoming(handles);
    }
    Member first = draft(members[0]);
    for (Record override : overrides) {
      first.spawns.drafts()[position(override)].set(first.spawns.row(), override);
    }
    handles[0] = first.spawns.commit();
    for (int i = 1; i < members.length; i++) {
      draft(members[i]).spawns.commit();
    }
    for (Edge edge : edges) {
      core.changes()
          .relateCopy(handles[edge.source], edge.payloads, edge.row, handles[edge.target]);
    }
    return handles[0];
  }

  /** Returns a new array of the handles of the latest copy. */
  public long[] handles() {
    return handles.clone();
  }

  private int position(Record override) {
    LaneSet<?>[] values = members[0].values;
    int position = values.length - 1;
    while (position >= 0 && values[position].binding().recordClass() != override.getClass()) {
      position--;
    }
    return position;
  }

  private Member draft(Member member) {
    int row = member.spawns.row();
    member.stamp.copyTo(row);
    for (Reference at : member.references) {
      member.spawns.drafts()[at.component].setBits(
          at.column, at.element, row, handles[at.position]);
    }
    return member;
  }

  private static final class Recorder implements Template.Sink {
    private final Core core;
    private final Function<BitSet, StagedSpawns> spawns;
    private final List<Member> members = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    Recorder(Core core, Function<BitSet, StagedSpawns> spawns) {
      this.core = core;
      this.spawns = spawns;
    }

    @Override
    public void entity(LaneSet<?>[] lanes, int[] rows) {
      SortedMap<Integer, LaneSet<?>> byId = new TreeMap<>();
      for (int i = 0; i < lanes.length; i++) {
        Part<?, ?> part = core.parts().of(lanes[i].binding());
        part.checkFits(lanes[i], rows[i], 0);
        LaneSet<?> value = lanes[i].blank(1);
        value.copyRow(lanes[i], rows[i], 0);
        byId.put(part.id(), value);
      }
      BitSet ids = new BitSet();
      byId.keySet().forEach(ids::set);
      LaneSet<?>[] values = byId.values().toArray(LaneSet<?>[]::new);
      StagedSpawns target = spawns.apply(ids);
      members.add(
          new Member(target, values, new RowStamp(values, target.drafts()), references(values)));
    }

    @Override
    public void singleton(LaneSet<?> lanes) {
      throw new IllegalStateException("A plain recipe has no singleton.");
    }

    @Override
    public void edge(long source, LaneSet<?> payloads, int row, long target) {
      core.parts().of(payloads.binding());
      edges.add(new Edge((int) ~source, payloads, row, (int) ~target));
    }

    @Override
    public void events(LaneSet<?> lanes, int count) {
      throw new IllegalStateException("A plain recipe has no event.");
    }

    private static Reference[] references(LaneSet<?>[] values) {
      List<Reference> references = new ArrayList<>();
      for (int component = 0; component < values.length; component++) {
        LaneSet<?> value = values[component];
        for (int column : Column.entityPositions(value.columns())) {
          for (int element = 0; element < value.columns().get(column).width(); element++) {
            long bits = value.bits(column, element, 0);
            if (bits < 0) {
              references.add(new Reference(component, column, element, (int) ~bits));
            }
          }
        }
      }
      return references.toArray(Reference[]::new);
    }
  }
}
