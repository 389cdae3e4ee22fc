package dev.lanes.ecs.slots;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.spi.Spawns;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Filter;
import dev.lanes.ecs.storage.Kind;
import dev.lanes.ecs.storage.LaneSet;
import dev.lanes.ecs.storage.State;
import dev.lanes.ecs.storage.Stores;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parts of a fixed world. */
public final class FixedCore extends Core {
  private final SlotTable table;
  private final SlotRoster roster;
  private final Stores<SlotStore<?, ?>> stores;

  /** The components that entities have, in the order of their bits. */
  private final List<SlotStore<?, ?>> byBit;

  private final List<SlotStore<?, ?>> tracked;
  private final SlotQueue queue;
  private final SlotChanges changes;

  /** Takes bytes of the right length, which the caller then formats or checks. */
  public FixedCore(
      WorldSchema schema, FixedLayout layout, List<FixedLayout.Section> listed, Memory memory) {
    table = new SlotTable(memory, layout);
    roster = new SlotRoster(table);
    Map<ComponentBinding<?, ?>, FixedLayout.Section> sections = new HashMap<>();
    listed.forEach(section -> sections.put(section.component(), section));
    stores =
        new Stores<>(
            schema,
            (id, binding) ->
                new SlotStore<>(
                    id,
                    binding,
                    Objects.requireNonNull(sections.get(binding)),
                    table,
                    roster,
                    epoch()));
    byBit =
        stores.all().stream()
            .filter(store -> store.kind() == Kind.COMPONENT)
            .sorted(Comparator.comparingInt(SlotStore::bit))
            .toList();
    tracked = byBit.stream().filter(SlotStore::isTracked).toList();
    queue = new SlotQueue(this);
    changes = new SlotChanges(this, queue);
  }

  /** Makes its bytes those of an empty world. */
  public void format() {
    table.memory().clear(0, table.layout().byteSize());
    table.format();
    stores.singletons().forEach(store -> store.write(LaneSet.defaults(store.binding()), 0, 0));
  }

  /** Discards the queue, and takes a copy of bytes that have been checked. Calls no observer. */
  public void replace(ByteBuffer bytes) {
    queue.discard();
    rowsReplaced();
    table.memory().buffer().put(0, bytes, bytes.position(), bytes.remaining());
    tracked.forEach(store -> store.changes().markAll());
  }

  public Memory memory() {
    return table.memory();
  }

  @Override
  public Stores<SlotStore<?, ?>> components() {
    return stores;
  }

  @Override
  public SlotRoster index() {
    return roster;
  }

  @Override
  public SlotChanges changes() {
    return changes;
  }

  @Override
  public Spawns newSpawns(BitSet ids) {
    return new SlotSpawns(this, ids);
  }

  @Override
  protected List<SlotStore<?, ?>> storesOfPlaced(long entity) {
    List<SlotStore<?, ?>> found = new ArrayList<>();
    for (int id = 0; id < stores.all().size(); id++) {
      if (stores.all().get(id).has(entity)) {
        found.add(stores.all().get(id));
      }
    }
    return found;
  }

  @Override
  protected SlotQuery newQuery(Filter filter) {
    return new SlotQuery(this, filter);
  }

  @Override
  protected boolean hasQueued() {
    return !queue.isEmpty();
  }

  @Override
  protected void applyQueue() {
    queue.run();
  }

  @Override
  protected State copyInto(@Nullable State earlier) {
    SlotState state = earlier == null ? new SlotState(this) : (SlotState) earlier;
    state.capture(this);
    return state;
  }

  @Override
  protected boolean copyFrom(State state) {
    if (!(state instanceof SlotState captured)) {
      return false;
    }
    queue.discard();
    captured.restore(this);
    return true;
  }

  SlotTable table() {
    return table;
  }

  SlotStore<?, ?> storeOfBit(int bit) {
    return byBit.get(bit - 1);
  }

  /** Returns how many bits of a mask have a meaning. */
  int maskBits() {
    return 1 + byBit.size();
  }

  List<SlotStore<?, ?>> tracked() {
    return tracked;
  }
}
