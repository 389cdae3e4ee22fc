package dev.lanes.ecs.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A copy of the arrays of a world that has tables. */
final class TableState extends State {
  private final EntityIndex index = new EntityIndex();

  /** By the ids of the tables that they are copies of. */
  private final List<Rows> tables = new ArrayList<>();

  /** The singletons and the relations. */
  private final List<Own> others = new ArrayList<>();

  TableState(Storage storage) {
    super(storage);
    for (ComponentStore<?, ?> store : storage.components().all()) {
      if (store.kind() != Kind.COMPONENT) {
        others.add(new Own(store.id(), new Copy(store.ownLanes()), new Graph()));
      }
    }
  }

  void capture(Storage storage) {
    index.copyFrom(storage.index());
    for (int id = 0; id < storage.tables().count(); id++) {
      Table table = storage.tables().get(id);
      if (id == tables.size()) {
        tables.add(new Rows(table));
      }
      tables.get(id).capture(table);
    }
    for (int i = 0; i < others.size(); i++) {
      Own own = others.get(i);
      ComponentStore<?, ?> store = storage.components().all().get(own.id);
      int rows = 1;
      if (store.kind() == Kind.RELATION) {
        own.graph.copyFrom(store.edges().current());
        rows = Math.min(own.graph.capacity(), store.ownLanes().capacity());
      }
      own.copy.capture(store.ownLanes(), rows);
    }
  }

  void restore(Storage storage) {
    boolean isSameWorld = isOf(storage);
    // First, so that running out of memory here changes nothing.
    for (int id = 0; id < tables.size(); id++) {
      tableFor(id, storage).reserve(tables.get(id).size);
    }
    storage.index().copyFrom(index);
    for (int id = isSameWorld ? tables.size() : 0; id < storage.tables().count(); id++) {
      storage.tables().get(id).setSize(0);
    }
    for (int id = 0; id < tables.size(); id++) {
      Table table = tableFor(id, storage);
      tables.get(id).restore(table, isSameWorld);
      for (int row = 0; table.id() != id && row < table.size(); row++) {
        storage.index().setPlace(table.slot(row), table.id(), row);
        storage.index().setPendingTable(table.slot(row), table.id());
      }
    }
    for (int i = 0; i < others.size(); i++) {
      Own own = others.get(i);
      ComponentStore<?, ?> store = storage.components().all().get(own.id);
      if (store.kind() == Kind.RELATION) {
        store.edges().copyFrom(own.graph, own.copy.rows);
      }
      store.ownLanes().copyRange(own.copy.lanes, 0, 0, own.copy.rows);
    }
  }

  @Override
  public long byteSize() {
    long bytes = index.byteSize();
    for (Rows rows : tables) {
      bytes += (long) Integer.BYTES * rows.size;
      bytes += Arrays.stream(rows.copies).mapToLong(Copy::byteSize).sum();
    }
    return bytes
        + others.stream().mapToLong(own -> own.copy.byteSize() + own.graph.byteSize()).sum();
  }

  private Table tableFor(int id, Storage storage) {
    return isOf(storage) ? storage.tables().get(id) : storage.tables().of(tables.get(id).mask);
  }

  private record Own(int id, Copy copy, Graph graph) {}

  /** The first rows of one component's lanes. */
  private static final class Copy {
    final LaneSet<?> lanes;
    int rows;

    Copy(LaneSet<?> original) {
      lanes = original.blank(0);
    }

    void capture(LaneSet<?> original, int count) {
      if (count > lanes.capacity()) {
        lanes.resize(original.capacity(), 0);
      } else if (count < rows) {
        lanes.release(count, rows);
      }
      rows = count;
      lanes.copyRange(original, 0, 0, count);
      ChangeBits changes = lanes.changes();
      if (changes != null) {
        changes.copyFrom(Objects.requireNonNull(original.changes()), count);
      }
    }

    long byteSize() {
      return rows * lanes.rowBytes();
    }
  }

  private static final class Rows {
    final BitSet mask;
    final Copy[] copies;
    int[] slots = {};
    int size;

    Rows(Table table) {
      mask = table.mask();
      copies = table.stores().stream().map(table::lanes).map(Copy::new).toArray(Copy[]::new);
    }

    void capture(Table table) {
      size = table.size();
      if (slots.length < size) {
        slots = new int[table.slots().length];
      }
      System.arraycopy(table.slots(), 0, slots, 0, size);
      for (int i = 0; i < copies.length; i++) {
        copies[i].capture(table.lanes(table.stores().get(i)), size);
      }
    }

    void restore(Table table, boolean isSameWorld) {
      table.setSize(size);
      System.arraycopy(slots, 0, table.slots(), 0, size);
      for (int i = 0; i < copies.length; i++) {
        ComponentStore<?, ?> store = table.stores().get(i);
        table.lanes(store).copyRange(copies[i].lanes, 0, 0, size);
        ChangeBits captured = copies[i].lanes.changes();
        if (captured != null) {
          store.rewind(table.changes(store), captured, size, isSameWorld);
        }
      }
    }
  }
}
