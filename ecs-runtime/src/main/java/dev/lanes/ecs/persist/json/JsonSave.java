package dev.lanes.ecs.persist.json;

import dev.lanes.ecs.persist.Place;
import dev.lanes.ecs.persist.WorldWriter;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out a world, or one entity of it, as JSON. */
public final class JsonSave {
  private final Storage storage;
  private final WorldWriter world;
  private final JsonOutput out;

  public JsonSave(Storage storage, OutputStream bytes, Place place) throws IOException {
    this.storage = storage;
    world = new WorldWriter(storage, storage.resources());
    out = new JsonOutput(bytes, place, world::reference);
  }

  public void writeWorld() throws IOException {
    // A codec can reach the world through a resource, and must not move its rows.
    storage.beginIteration();
    try {
      out.beginObjectBlock();
      out.writeName("format");
      out.writeString(JsonFormat.NAME);
      out.writeName("version");
      out.writeLong(JsonFormat.VERSION);
      out.writeName("schema");
      writeSchema();
      out.writeName("allocator");
      writeAllocator(storage.index());
      out.writeName("entities");
      writeEntities();
      out.endObject();
      out.endFile();
    } finally {
      storage.endIteration();
    }
  }

  /** Writes just what a save's "entities" would hold for this one. */
  public void writeEntity(long entity) throws IOException {
    Table table = storage.tableOf(entity, "make JSON of");
    storage.beginIteration();
    try {
      writeRow(table, table.stores(), EntityIndex.row(storage.index().place(entity)));
      out.endFile();
    } finally {
      storage.endIteration();
    }
  }

  private void writeSchema() throws IOException {
    out.beginObjectBlock();
    for (ComponentStore<?, ?> store : storage.components().all()) {
      out.writeName(store.binding().name());
      WorldWriter.describe(store.binding().fields(), out);
    }
    out.endObject();
  }

  private void writeAllocator(EntityIndex index) throws IOException {
    out.beginObjectBlock();
    out.writeName("slots");
    out.writeLong(index.slotCount());
    out.writeName("free");
    out.beginArrayBlock();
    for (int slot = index.firstFree(); slot != EntityIndex.NONE; slot = index.nextFree(slot)) {
      out.writeId(index.handle(slot));
    }
    out.endArray();
    // Listed so that the file accounts for every slot, and so always passes the reader's bound.
    int[] retired = IntStream.range(0, index.slotCount()).filter(index::isRetired).toArray();
    if (retired.length > 0) {
      out.writeName("retired");
      out.beginArrayBlock();
      for (int slot : retired) {
        out.writeLong(slot);
      }
      out.endArray();
    }
    out.endObject();
  }

  private void writeEntities() throws IOException {
    out.beginArrayBlock();
    for (Table table : storage.queries().everything().matches()) {
      List<ComponentStore<?, ?>> stores = table.stores();
      for (int row = 0; row < table.size(); row++) {
        writeRow(table, stores, row);
      }
    }
    out.endArray();
  }

  private void writeRow(Table table, List<ComponentStore<?, ?>> stores, int row)
      throws IOException {
    long entity = table.entityBits(row);
    out.place().setEntity(entity);
    out.beginObjectBlock();
    out.writeName("id");
    out.writeId(entity);
    out.writeName("components");
    out.beginObjectBlock();
    for (ComponentStore<?, ?> store : stores) {
      out.writeName(store.binding().name());
      world.writeComponent(store.id(), table, row, out);
    }
    out.endObject();
    out.endObject();
    out.place().clear();
  }
}
