package dev.lanes.ecs.state;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.slots.EntityBytes;
import dev.lanes.ecs.slots.FixedCore;
import dev.lanes.ecs.slots.FixedIndex;
import dev.lanes.ecs.slots.FixedPart;
import dev.lanes.ecs.slots.References;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.storage.EntityIndex;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.tables.Rebuild;
import dev.lanes.ecs.tables.TableCore;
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
  public static void toTables(FixedCore from, TableCore target) {
    FixedIndex entityIndex = from.index();
    Rebuild rebuild = new Rebuild(target, entityIndex.slotCount());
    LongList free = entityIndex.free();
    for (int i = free.size() - 1; i >= 0; i--) {
      rebuild.addFree(free.get(i));
    }
    Map<List<FixedPart<?, ?>>, List<Entity>> archetypes = new LinkedHashMap<>();
    for (Entity entity : entityIndex.alive()) {
      archetypes
          .computeIfAbsent(from.partsOfPlaced(entity.bits()), key -> new ArrayList<>())
          .add(entity);
    }
    archetypes.forEach(
        (parts, entities) -> {
          int[] slots = entities.stream().mapToInt(Entity::index).toArray();
          rebuild.addRows(
              0,
              slots.length,
              slots,
              entities.stream().mapToInt(Entity::generation).toArray(),
              parts.stream().<LaneSet<?>>map(part -> lanes(part, slots, entityIndex)).toList());
        });
    for (FixedPart<?, ?> part : from.parts().of(Kind.SINGLETON)) {
      rebuild.setSingleton(lanes(part, new int[1], entityIndex));
    }
    rebuild.swapIn();
  }

  /** Returns the bytes that a world of the same schema would have as {@code like} has them. */
  public static ByteBuffer toBytes(TableCore from, FixedCore like) {
    FixedLayout layout = like.table().layout();
    Memory memory = new Memory(ByteBuffer.allocate(layout.byteSize()));
    EntityBytes table = new EntityBytes(memory, layout);
    EntityIndex entityIndex = from.index();
    List<Entity> entities = entityIndex.alive();
    entities.forEach(entity -> checkFits(entity, entities.size(), layout));
    table.format();
    fillTable(entityIndex, table);
    LongUnaryOperator references =
        entity ->
            entityIndex.wasIssued(entity) && isKept(Handles.index(entity), entityIndex, layout)
                ? entity
                : 0;
    Part.Visitor writer =
        (part, owner, target, lanes, row) -> {
          if (part.kind() == Kind.EVENT) {
            return;
          }
          FixedPart<?, ?> twin = like.parts().of(part.binding());
          if (owner != Part.NOBODY) {
            table.setBit(Handles.index(owner), twin.bit(), true);
          }
          twin.cells().write(lanes, row, memory, Handles.index(owner), references);
        };
    from.forEachOwner(owner -> from.visit(owner, writer));
    return memory.buffer();
  }

  private static void fillTable(EntityIndex entityIndex, EntityBytes table) {
    int used = Math.min(entityIndex.slotCount(), table.layout().maxEntities());
    for (int slot = 0; slot < used; slot++) {
      table.appendAlive(Handles.generation(entityIndex.handle(slot)));
    }
    LongList free = entityIndex.free();
    IntStream.concat(
            IntStream.range(0, free.size()).map(i -> Handles.index(free.get(i))),
            IntStream.range(0, used).filter(entityIndex::isRetired))
        .filter(slot -> slot < used)
        .forEach(
            slot ->
                table.free(
                    slot, isKept(slot, entityIndex, table.layout()) ? table.generation(slot) : 1));
  }

  /** Returns whether a slot and its generation carry over as they are. */
  private static boolean isKept(int slot, EntityIndex entityIndex, FixedLayout layout) {
    return slot < layout.maxEntities() && References.fits(entityIndex.handle(slot));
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

  private static LaneSet<?> lanes(FixedPart<?, ?> part, int[] slots, EntityIndex entityIndex) {
    LaneSet<?> lanes = part.staging().lanes().blank(slots.length);
    for (int row = 0; row < slots.length; row++) {
      part.cells().read(part.memory(), slots[row], lanes, row, entityIndex::issuedOrNull);
    }
    return lanes;
  }
}
