package dev.lanes.ecs.slots;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.storage.ComponentStore;
import dev.lanes.ecs.storage.Handles;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.LongList;
import dev.lanes.ecs.storage.Rebuild;
import dev.lanes.ecs.storage.Roster;
import dev.lanes.ecs.storage.Storage;
import dev.lanes.ecs.storage.Store;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * Copies a state from one kind of world to the other, with its handles and its list of free slots.
 * A dead reference that could come to name a later entity becomes null.
 */
public final class Conversion {
  private Conversion() {}

  /** Fills an empty world of the same schema. */
  public static void toTables(FixedCore from, Storage target) {
    SlotRoster roster = from.index();
    Rebuild rebuild = new Rebuild(target, roster.slotCount());
    LongList free = roster.free();
    for (int i = free.size() - 1; i >= 0; i--) {
      rebuild.addFree(free.get(i));
    }
    Map<List<SlotStore<?, ?>>, List<Entity>> archetypes = new LinkedHashMap<>();
    for (Entity entity : roster.alive()) {
      archetypes
          .computeIfAbsent(from.storesOfPlaced(entity.bits()), key -> new ArrayList<>())
          .add(entity);
    }
    archetypes.forEach(
        (stores, entities) -> {
          int[] slots = entities.stream().mapToInt(Entity::index).toArray();
          rebuild.addRows(
              slots.length,
              slots,
              entities.stream().mapToInt(Entity::generation).toArray(),
              stores.stream().<LaneSet<?>>map(store -> lanes(store, slots, roster)).toList());
        });
    for (SlotStore<?, ?> store : from.components().singletons()) {
      rebuild.setSingleton(
          target.components().of(store.binding()), lanes(store, new int[1], roster));
    }
    rebuild.swapIn();
  }

  /** Returns the bytes that a world of the same schema would have as {@code like} has them. */
  public static ByteBuffer toBytes(Storage from, FixedCore like) {
    FixedLayout layout = like.table().layout();
    Memory memory = new Memory(ByteBuffer.allocate(layout.byteSize()));
    SlotTable table = new SlotTable(memory, layout);
    Roster roster = from.index();
    List<Entity> entities = roster.alive();
    entities.forEach(entity -> checkFits(entity, entities.size(), layout));
    table.format();
    fillTable(roster, table);
    LongUnaryOperator references =
        entity ->
            roster.wasIssued(entity) && isKept(Handles.index(entity), roster, layout) ? entity : 0;
    for (Entity entity : entities) {
      for (Store<?, ?> store : from.storesOf(entity.bits(), "convert")) {
        SlotStore<?, ?> twin = like.components().of(store.binding());
        table.setBit(entity.index(), twin.bit(), true);
        twin.bytes()
            .write(
                store.lanesOf(entity.bits()),
                store.rowOf(entity.bits()),
                memory,
                entity.index(),
                references);
      }
    }
    for (ComponentStore<?, ?> store : from.components().singletons()) {
      like.components()
          .of(store.binding())
          .bytes()
          .write(store.ownLanes(), 0, memory, 0, references);
    }
    return memory.buffer();
  }

  private static void fillTable(Roster roster, SlotTable table) {
    int used = Math.min(roster.slotCount(), table.layout().maxEntities());
    for (int slot = 0; slot < used; slot++) {
      table.appendAlive(Handles.generation(roster.handle(slot)));
    }
    LongList free = roster.free();
    IntStream.concat(
            IntStream.range(0, free.size()).map(i -> Handles.index(free.get(i))),
            IntStream.range(0, used).filter(roster::isRetired))
        .filter(slot -> slot < used)
        .forEach(
            slot ->
                table.free(
                    slot, isKept(slot, roster, table.layout()) ? table.generation(slot) : 1));
  }

  /** Returns whether a slot and its generation carry over as they are. */
  private static boolean isKept(int slot, Roster roster, FixedLayout layout) {
    return slot < layout.maxEntities() && References.fits(roster.handle(slot));
  }

  private static void checkFits(Entity entity, int count, FixedLayout layout) {
    if (count > layout.maxEntities()) {
      throw new EcsException(
          "it has %d entities, but a fixed world of schema %s holds %d. Raise maxEntities."
              .formatted(count, layout.schema(), layout.maxEntities()));
    }
    if (entity.index() >= layout.maxEntities() || !References.fits(entity.bits())) {
      throw new EcsException(
          "%s does not fit a fixed world of schema %s, whose indexes go to %d and generations to %d. Give the entities new handles, with Saves.loadInto or a Prefab."
              .formatted(
                  entity, layout.schema(), layout.maxEntities() - 1, References.MAX_GENERATION));
    }
  }

  private static LaneSet<?> lanes(SlotStore<?, ?> store, int[] slots, Roster roster) {
    LaneSet<?> lanes = store.staging().lanes().blank(slots.length);
    for (int row = 0; row < slots.length; row++) {
      store.bytes().read(store.memory(), slots[row], lanes, row, roster::issuedOrNull);
    }
    return lanes;
  }
}
