package dev.lanes.ecs.tables;

import dev.lanes.ecs.base.Capacity;
import dev.lanes.ecs.base.Slack;
import dev.lanes.ecs.lanes.ChangeBits;
import dev.lanes.ecs.storage.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A snapshot's copy of the tables that have rows. It is restored after the index. */
final class TablesCopy implements Copy {
  /** By the ids of the tables that they are copies of. */
  private @Nullable Rows[] byId = {};

  private final List<Rows> held = new ArrayList<>();

  @Override
  public void capture(TableCore core) {
    Tables tables = core.tables();
    for (int i = 0; i < held.size(); i++) {
      Table table = tables.get(held.get(i).id);
      if (table.size() == 0) {
        // Lets go of its objects.
        held.get(i).capture(table);
        byId[table.id()] = table.isAsleep() ? null : held.get(i);
      }
    }
    held.clear();
    if (byId.length < tables.count()) {
      byId = Arrays.copyOf(byId, 2 * tables.count());
    }
    List<Table> awake = tables.awake();
    for (int i = 0; i < awake.size(); i++) {
      if (awake.get(i).size() > 0) {
        held.add(capture(awake.get(i), core));
      }
    }
  }

  @Override
  public void reserve(TableCore core, boolean isSameWorld) {
    for (int i = 0; i < held.size(); i++) {
      Table table = held.get(i).tableIn(core, isSameWorld);
      table.reserve(held.get(i).size);
      core.index().reservePlaces(table.id(), held.get(i).size);
    }
  }

  @Override
  public void restore(TableCore core, boolean isSameWorld) {
    List<Table> awake = core.tables().awake();
    for (int i = 0; i < awake.size(); i++) {
      int id = awake.get(i).id();
      Rows rows = isSameWorld && id < byId.length ? byId[id] : null;
      if (rows == null || rows.size == 0) {
        awake.get(i).setSize(0);
      }
    }
    for (int i = 0; i < held.size(); i++) {
      Table table = held.get(i).tableIn(core, isSameWorld);
      held.get(i).restore(table, isSameWorld);
      for (int row = 0; table.id() != held.get(i).id && row < table.size(); row++) {
        core.index().setPlace(table.slot(row), table.id(), row);
        core.index().setPendingTable(table.slot(row), table.id());
      }
    }
  }

  @Override
  public long bytes() {
    return held.stream().mapToLong(Rows::bytes).sum();
  }

  private Rows capture(Table table, TableCore core) {
    Rows rows = byId[table.id()];
    if (rows == null) {
      rows = new Rows(table, core.parts().sparse().size());
      byId[table.id()] = rows;
    }
    rows.capture(table);
    return rows;
  }

  private static final class Rows {
    final int id;
    final BitSet mask;
    final LanesCopy[] copies;
    final Memberships members;
    final Slack slack = new Slack();
    int[] slots = {};
    int size;

    Rows(Table table, int sparse) {
      members = new Memberships(sparse);
      id = table.id();
      mask = table.mask();
      copies =
          table.parts().stream().map(table::lanes).map(LanesCopy::new).toArray(LanesCopy[]::new);
    }

    Table tableIn(TableCore core, boolean isSameWorld) {
      return isSameWorld ? core.tables().get(id) : core.tables().of(mask);
    }

    void capture(Table table) {
      members.copyFrom(table.members(), table.size(), size);
      size = table.size();
      if (slots.length < size || slack.isWorthTrimming(size, slots.length)) {
        slots = new int[Capacity.forCopy(size, table.slots().length)];
      }
      System.arraycopy(table.slots(), 0, slots, 0, size);
      for (int i = 0; i < copies.length; i++) {
        copies[i].capture(table.lanes(table.parts().get(i)), size);
      }
    }

    void restore(Table table, boolean isSameWorld) {
      table.setSize(size);
      table.members().copyFrom(members, size, 0);
      System.arraycopy(slots, 0, table.slots(), 0, size);
      for (int i = 0; i < copies.length; i++) {
        Part<?, ?> part = table.parts().get(i);
        copies[i].copyTo(table.lanes(part));
        ChangeBits captured = copies[i].changes();
        if (captured != null) {
          part.rewind(table.changes(part), captured, size, isSameWorld);
        }
      }
    }

    long bytes() {
      return (long) Integer.BYTES * size
          + members.bytes()
          + Arrays.stream(copies).mapToLong(LanesCopy::bytes).sum();
    }
  }
}
