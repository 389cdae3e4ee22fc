package dev.lanes.ecs.slots;

import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.FixedLayout;
import dev.lanes.ecs.spi.Memory;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Filter;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import dev.lanes.ecs.storage.StagedSpawns;
import dev.lanes.ecs.storage.State;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fixed world. */
public final class FixedCore extends Core {
  private final EntityBytes table;
  private final FixedIndex entityIndex;
  private final Parts<FixedPart<?, ?>> parts;

  /** The components that entities have, in the order of their bits. */
  private final List<FixedPart<?, ?>> byBit;

  private final List<FixedPart<?, ?>> tracked;
  private final FixedQueue queue;
  private final FixedChanges changes;

  /** Takes bytes of the right length, which the caller then formats or checks. */
  public FixedCore(
      WorldSchema schema, FixedLayout layout, List<FixedLayout.Section> listed, Memory memory) {
    table = new EntityBytes(memory, layout);
    entityIndex = new FixedIndex(table);
    Map<ComponentBinding<?, ?>, FixedLayout.Section> sections = new HashMap<>();
    listed.forEach(section -> sections.put(section.component(), section));
    parts =
        new Parts<>(
            this,
            schema,
            (id, binding) ->
                new FixedPart<>(
                    id,
                    binding,
                    Objects.requireNonNull(sections.get(binding)),
                    table,
                    entityIndex,
                    this));
    byBit =
        parts.all().stream()
            .filter(part -> part.kind() == Kind.COMPONENT)
            .sorted(Comparator.comparingInt(FixedPart::bit))
            .toList();
    tracked = byBit.stream().filter(FixedPart::isTracked).toList();
    queue = new FixedQueue(this);
    changes = new FixedChanges(this, queue);
  }

  /** Makes its bytes those of an empty world. */
  public void format() {
    table.memory().clear(0, table.layout().byteSize());
    table.format();
    parts.of(Kind.SINGLETON).forEach(part -> part.write(LaneSet.defaults(part.binding()), 0, 0));
  }

  /** Discards the queue, and takes a copy of bytes that have been checked. Calls no observer. */
  public void replace(ByteBuffer bytes) {
    queue.discard();
    valuesReplaced();
    events().clear();
    table.memory().buffer().put(0, bytes, bytes.position(), bytes.remaining());
    tracked.forEach(part -> part.changes().markAll());
  }

  public Memory memory() {
    return table.memory();
  }

  @Override
  public Parts<FixedPart<?, ?>> parts() {
    return parts;
  }

  @Override
  public FixedIndex index() {
    return entityIndex;
  }

  @Override
  public FixedChanges changes() {
    return changes;
  }

  @Override
  public StagedSpawns newSpawns(BitSet ids) {
    return new FixedSpawns(this, ids);
  }

  @Override
  public List<FixedPart<?, ?>> partsOfPlaced(long entity) {
    List<FixedPart<?, ?>> found = new ArrayList<>();
    for (int id = 0; id < parts.all().size(); id++) {
      if (parts.all().get(id).has(entity)) {
        found.add(parts.all().get(id));
      }
    }
    return found;
  }

  @Override
  protected void visitComponents(long entity, Part.Visitor visitor) {
    List<FixedPart<?, ?>> components = parts.of(Kind.COMPONENT);
    for (int i = 0; i < components.size(); i++) {
      components.get(i).visit(entity, visitor);
    }
  }

  @Override
  public Map<List<Class<? extends Record>>, Long> bytesByArchetype() {
    return Map.of();
  }

  @Override
  protected long ownBytes() {
    return table.layout().byteSize() - parts.all().stream().mapToLong(Part::bytes).sum();
  }

  @Override
  protected void trimArrays() {
    // Its bytes are fixed.
  }

  @Override
  protected FixedQuery newQuery(Filter filter) {
    return new FixedQuery(this, filter);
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
    FixedState state = earlier == null ? new FixedState(this) : (FixedState) earlier;
    state.capture(this);
    return state;
  }

  @Override
  protected boolean copyFrom(State state) {
    if (!(state instanceof FixedState captured)) {
      return false;
    }
    queue.discard();
    captured.restore(this);
    return true;
  }

  public EntityBytes table() {
    return table;
  }

  FixedPart<?, ?> partOfBit(int bit) {
    return byBit.get(bit - 1);
  }

  /** Returns how many bits of a mask have a meaning. */
  int maskBits() {
    return 1 + byBit.size();
  }

  List<FixedPart<?, ?>> tracked() {
    return tracked;
  }
}
