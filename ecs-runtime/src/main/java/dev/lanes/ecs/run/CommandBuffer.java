package dev.lanes.ecs.run;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.lanes.LaneSet;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import dev.lanes.ecs.storage.Refusals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;

/** The commands of some rows. It checks each call, so that merging it cannot fail. */
final class CommandBuffer implements Commands {
  private final Parts<?> components;
  private final List<Call> calls = new ArrayList<>();
  private final Map<Part<?, ?>, LaneSet<?>> scratch = new HashMap<>();
  private boolean isOpen;

  CommandBuffer(Parts<?> components) {
    this.components = components;
  }

  void open() {
    isOpen = true;
  }

  /** Refuses further calls, and returns those so far, for the caller to clear. */
  List<Call> close() {
    isOpen = false;
    return calls;
  }

  @Override
  public Token spawn(Record... values) {
    Record[] copies = new Record[values.length];
    for (int i = 0; i < values.length; i++) {
      copies[i] = copy(values[i], Kind.COMPONENT);
      for (int earlier = 0; earlier < i; earlier++) {
        if (copies[earlier].getClass() == copies[i].getClass()) {
          throw Refusals.givenTwice(components.ofValue(copies[i]).binding().name());
        }
      }
    }
    Promised token = new Promised();
    queue(core -> token.bits = core.changes().spawn(copies));
    return token;
  }

  @Override
  public void despawn(long entity) {
    queue(core -> core.changes().tryDespawn(entity));
  }

  @Override
  public void add(long entity, Record component) {
    add(() -> entity, component);
  }

  @Override
  public void add(Token entity, Record component) {
    add(bits(entity), component);
  }

  private void add(LongSupplier entity, Record component) {
    Record copy = copy(component, Kind.COMPONENT);
    queue(core -> core.changes().tryAdd(entity.getAsLong(), copy));
  }

  @Override
  public void remove(long entity, Class<? extends Record> component) {
    components.of(component).require(Kind.COMPONENT);
    queue(core -> core.changes().tryRemove(entity, component));
  }

  @Override
  public void relate(long source, Record relation, long target) {
    link(() -> source, relation, () -> target);
  }

  @Override
  public void relate(Token source, Record relation, Entity target) {
    link(bits(source), relation, () -> Entity.bitsOf(target));
  }

  @Override
  public void relate(Entity source, Record relation, Token target) {
    link(() -> Entity.bitsOf(source), relation, bits(target));
  }

  @Override
  public void relate(Token source, Record relation, Token target) {
    link(bits(source), relation, bits(target));
  }

  @Override
  public void unrelate(long source, Class<? extends Record> relation, long target) {
    components.of(relation).require(Kind.RELATION);
    queue(core -> core.changes().tryUnrelate(source, relation, target));
  }

  private void link(LongSupplier source, Record relation, LongSupplier target) {
    Record copy = copy(relation, Kind.RELATION);
    queue(core -> core.changes().tryRelate(source.getAsLong(), copy, target.getAsLong()));
  }

  private void queue(Call call) {
    if (!isOpen) {
      throw new EcsException(
          "Commands were used after their system ended. Call the world itself outside a system.");
    }
    calls.add(call);
  }

  /** Refuses a value that doesn't fit, and returns one that shares no array with the caller's. */
  private Record copy(Record value, Kind kind) {
    Part<?, ?> part = components.ofValue(value).require(kind);
    LaneSet<?> row = scratch.computeIfAbsent(part, key -> LaneSet.defaults(key.binding()));
    row.set(0, value);
    part.checkFits(row, 0, 0);
    Record copy = part.hasShapes() ? row.get(0) : value;
    row.release(0, 1);
    return copy;
  }

  private static LongSupplier bits(Token token) {
    Promised promised = (Promised) Objects.requireNonNull(token, "token");
    return () -> promised.bits;
  }

  private static final class Promised implements Token {
    long bits;

    @Override
    public Entity entity() {
      if (bits == 0) {
        throw new EcsException(
            "This entity has no handle, as its commands have not been merged. Ask once its system, or"
                + " that system's group, has finished without an exception.");
      }
      return Handles.entity(bits);
    }
  }
}
