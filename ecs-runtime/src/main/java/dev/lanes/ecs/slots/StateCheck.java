package dev.lanes.ecs.slots;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.Column;
import dev.lanes.ecs.lanes.FieldNode;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import java.util.Comparator;

/** Refuses bytes that are not a state of a layout. Any bits will do for a number. */
public final class StateCheck {
  private final FixedCore core;
  private final FixedLayout layout;
  private final Memory memory;
  private final EntityBytes table;

  /** The end of the bytes that have been accounted for. */
  private int checked;

  private StateCheck(FixedCore core, Memory memory) {
    this.core = core;
    this.memory = memory;
    layout = core.table().layout();
    table = new EntityBytes(memory, layout);
  }

  /** Checks all of some bytes, which need not be the world's own. */
  public static void check(FixedCore core, Memory memory) {
    checkHeader(memory, core.table().layout());
    StateCheck check = new StateCheck(core, memory);
    check.checkSlots();
    check.checkFreeList();
    check.checkSections();
  }

  public static void checkHeader(Memory memory, FixedLayout layout) {
    int length = memory.size();
    if (length >= layout.generations()) {
      if (memory.getInt(EntityBytes.MAGIC_AT) != EntityBytes.MAGIC) {
        throw refusal(
            layout,
            "they don't start with LNFX. Pass a fixed world's bytes; a save goes to Saves.");
      }
      int version = memory.getInt(EntityBytes.VERSION_AT);
      if (version != EntityBytes.VERSION) {
        throw refusal(
            layout,
            "they are of format version "
                + version
                + ", not "
                + EntityBytes.VERSION
                + ". Upgrade Lanes.");
      }
      long hash = memory.getLong(EntityBytes.HASH_AT);
      if (hash != layout.hash()) {
        throw refusal(
            layout,
            "they are of another layout, with hash %016x rather than %016x. Build both sides from one schema; across a change of schema, use Saves."
                .formatted(hash, layout.hash()));
      }
    }
    checkLength(length, layout);
  }

  public static void checkLength(int length, FixedLayout layout) {
    if (length != layout.byteSize()) {
      throw refusal(
          layout,
          "their length is %d, not %d. Pass exactly that many: of a buffer, from its position to its limit."
              .formatted(length, layout.byteSize()));
    }
  }

  private static EcsException refusal(FixedLayout layout, String problem) {
    return new EcsException(
        "These bytes are no state of schema " + layout.schema() + ": " + problem);
  }

  private void checkSlots() {
    int used = table.used();
    if (used < 0 || used > layout.maxEntities()) {
      throw corruptTable("it has used " + used + " of " + layout.maxEntities() + " slots");
    }
    int alive = 0;
    for (int slot = 0; slot < used; slot++) {
      boolean isAlive = table.hasBit(slot, EntityBytes.ALIVE_BIT);
      alive += isAlive ? 1 : 0;
      if (table.generation(slot) == 0 || (isAlive && table.link(slot) != 0)) {
        throw corruptTable("slot " + slot + " has a wrong generation or link");
      }
      for (int word = 0; word < table.maskWords(); word++) {
        int allowed = isAlive ? core.maskBits() - word * Long.SIZE : 0;
        if (Long.SIZE - Long.numberOfLeadingZeros(table.mask(slot, word)) > allowed) {
          throw corruptTable("the mask of slot " + slot + " has a bit that it cannot have");
        }
      }
    }
    if (alive != table.alive()) {
      throw corruptTable("it counts " + table.alive() + " entities, but has " + alive);
    }
    checked = table.maskAt(used);
    if (!isZero(layout.generations() + used * Short.BYTES, layout.links())
        || !isZero(layout.links() + used * Short.BYTES, layout.masks())) {
      throw corruptTable("an unused slot has a generation or a link");
    }
  }

  /**
   * A walk that meets its last slot only at its last step has no cycle, and so meets every free
   * one.
   */
  private void checkFreeList() {
    int slot = table.firstFree();
    int last = table.lastFree();
    int free = table.used() - table.alive();
    for (int left = free; left > 0; left--) {
      if (slot < 0
          || slot >= table.used()
          || table.hasBit(slot, EntityBytes.ALIVE_BIT)
          || (slot == last) != (left == 1)) {
        throw corruptTable("its list of free slots is broken");
      }
      slot = table.link(slot);
    }
    if (slot != 0 || (free == 0 && last != 0)) {
      throw corruptTable("its list of free slots does not end");
    }
  }

  private void checkSections() {
    for (int bit = 1; bit < core.maskBits(); bit++) {
      for (int slot = 0; slot < table.used(); slot++) {
        if (table.hasBit(slot, bit)) {
          checkRow(core.partOfBit(bit), slot);
        }
      }
    }
    core.parts().of(Kind.SINGLETON).stream()
        .sorted(Comparator.comparingInt(FixedPart::start))
        .forEach(part -> checkRow(part, 0));
    skipZeros(layout.byteSize());
  }

  private void checkRow(FixedPart<?, ?> part, int slot) {
    int listSize = 0;
    for (int c = 0; c < part.columns().size(); c++) {
      Column column = part.columns().get(c);
      int bytes = RowBytes.elementBytes(column);
      skipZeros(part.cells().rowAt(slot) + part.cells().columnOffset(c));
      int used = column.width();
      if (column.field().role() == FieldNode.ListRole.SIZE) {
        listSize = memory.getInt(checked);
      } else if (column.field().role() == FieldNode.ListRole.ITEM) {
        int maxLength = column.shape().get(0);
        if (listSize < 0 || listSize > maxLength) {
          throw corrupt(
              "%s.%s has room for %d elements, but its size is %d"
                  .formatted(part.componentName(), column.field().path(), maxLength, listSize));
        }
        used = used / maxLength * listSize;
      }
      for (int element = 0; element < used; element++, checked += bytes) {
        if (!isValue(column, memory.get(checked, bytes))) {
          throw corrupt(
              "%s.%s at byte %d holds no %s value"
                  .formatted(part.componentName(), column.field().path(), checked, column.dtype()));
        }
      }
    }
  }

  private static boolean isValue(Column column, long bits) {
    return switch (column.dtype()) {
      case BOOL -> bits == 0 || bits == 1;
      case ENUM -> (bits & 0xFFFF) <= column.field().enumConstants().size();
      case ENTITY -> References.fits(References.unpack((int) bits));
      case INT8,
          INT16,
          INT32,
          INT64,
          UINT8,
          UINT16,
          UINT32,
          FLOAT32,
          FLOAT64,
          STRING,
          OBJECT,
          AUTO ->
          true;
    };
  }

  private void skipZeros(int end) {
    if (!isZero(checked, end)) {
      throw corrupt(
          "from byte %d to %d there is no entity or field, so they should be zero"
              .formatted(checked, end));
    }
    checked = end;
  }

  private boolean isZero(int from, int end) {
    long bits = 0;
    int at = from;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      bits |= memory.getLong(at);
    }
    for (; at < end; at++) {
      bits |= memory.getByte(at);
    }
    return bits == 0;
  }

  private EcsException corruptTable(String problem) {
    return corrupt("the entity table is corrupt: " + problem);
  }

  private EcsException corrupt(String problem) {
    return refusal(
        layout,
        problem + ". They were damaged, or written other than by the accessors. Get them again.");
  }
}
