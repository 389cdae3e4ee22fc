package dev.lanes.ecs.run;

import dev.lanes.ecs.Commands;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.base.LongList;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.spi.ComponentBinding;
import dev.lanes.ecs.spi.Sends;
import dev.lanes.ecs.spi.Spawns;
import dev.lanes.ecs.storage.Core;
import dev.lanes.ecs.storage.Part;
import dev.lanes.ecs.storage.Parts;
import dev.lanes.ecs.storage.Refusals;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The commands of some rows. It checks each call, so that merging it cannot fail. */
public final class CommandBuffer implements Commands {
  private static final Record[] NO_OVERRIDES = {};

  private final Core core;
  private final Parts<?> parts;
  private final Calls calls;
  private final Deque<CommandBuffer> idle;
  private final Map<Class<?>, Object> generated = new HashMap<>();
  private final List<BufferedSends<?>> sends = new ArrayList<>();
  private final List<BufferedSpawns> bundles = new ArrayList<>();

  /** The values of the call in progress, which is written only once all have been accepted. */
  private final LongList accepted = new LongList();

  private boolean isOpen;

  /**
   * @param idle where it goes once it has been merged or discarded
   */
  CommandBuffer(Core core, Deque<CommandBuffer> idle) {
    this.core = core;
    this.idle = idle;
    parts = core.parts();
    calls = new Calls(core);
  }

  void open() {
    isOpen = true;
  }

  /** Refuses further calls. */
  void close() {
    isOpen = false;
  }

  void merge(Failures failures) {
    calls.merge(failures);
  }

  void release() {
    calls.clear();
    for (int i = 0; i < bundles.size(); i++) {
      bundles.get(i).clear();
    }
    for (int i = 0; i < sends.size(); i++) {
      sends.get(i).clear();
    }
    idle.push(this);
  }

  /** Returns the generated spawner whose spawns become calls of this buffer. */
  public <S> S spawner(
      Class<S> type, Function<Spawns, S> factory, ComponentBinding<?, ?>[] components) {
    Object spawner = generated.get(type);
    if (spawner == null) {
      // A part makes its defaults on first use.
      synchronized (core) {
        bundles.add(new BufferedSpawns(core, parts.componentIds(components), this));
      }
      spawner = factory.apply(bundles.get(bundles.size() - 1));
      generated.put(type, spawner);
    }
    return type.cast(spawner);
  }

  /** Returns the generated sender whose events wait in this buffer. */
  public <P, S> S sender(
      ComponentBinding<?, P> event, Class<S> type, Function<Sends<P>, S> factory) {
    Object sender = generated.get(type);
    if (sender == null) {
      BufferedSends<P> buffered = new BufferedSends<>(core.events().of(event), this);
      sends.add(buffered);
      sender = factory.apply(buffered);
      generated.put(type, sender);
    }
    return type.cast(sender);
  }

  List<BufferedSends<?>> sends() {
    return sends;
  }

  @Override
  public Token spawn(Record... values) {
    accept(values);
    for (int i = 0; i < values.length; i++) {
      for (int earlier = 0; earlier < i; earlier++) {
        if (values[earlier].getClass() == values[i].getClass()) {
          throw Refusals.givenTwice(parts.ofValue(values[i]).binding().name());
        }
      }
    }
    Promise token = new Promise();
    begin(Calls.Code.SPAWN).object(token).number(values.length);
    for (int i = 0; i < values.length; i++) {
      calls.number(accepted.get(i));
    }
    return token;
  }

  @Override
  public void spawn(Prefab prefab) {
    spawn(prefab, NO_OVERRIDES);
  }

  @Override
  public void spawn(Prefab prefab, Record... overrides) {
    Objects.requireNonNull(prefab, "prefab");
    accept(overrides);
    begin(Calls.Code.SPAWN_PREFAB).object(prefab);
    for (int i = 0; i < overrides.length; i++) {
      calls.begin(Calls.Code.PUT).number(Calls.PREFAB_ROOT).number(accepted.get(i));
    }
  }

  @Override
  public void despawn(long entity) {
    begin(Calls.Code.DESPAWN).entity(entity);
  }

  @Override
  public void add(long entity, Record component) {
    long value = copy(component);
    begin(Calls.Code.ADD).entity(entity).number(value);
  }

  @Override
  public void add(Token entity, Record component) {
    Promise token = Promise.of(entity);
    long value = copy(component);
    begin(Calls.Code.ADD).token(token).number(value);
  }

  @Override
  public void put(long entity, Record component) {
    long value = copy(component);
    begin(Calls.Code.PUT).entity(entity).number(value);
  }

  @Override
  public <T extends Record> void merge(long entity, T component, BinaryOperator<T> combine) {
    Objects.requireNonNull(combine, "combine");
    long value = copy(component);
    begin(Calls.Code.MERGE).entity(entity).number(value).object(combine);
  }

  @Override
  public void remove(long entity, Class<? extends Record> component) {
    int id = parts.of(component).require(Kind.COMPONENT).id();
    begin(Calls.Code.REMOVE).entity(entity).number(id);
  }

  @Override
  public void relate(long source, Record relation, long target) {
    Record payload = payload(relation);
    begin(Calls.Code.RELATE).entity(source).object(payload).entity(target);
  }

  @Override
  public void relate(Token source, Record relation, Entity target) {
    Promise from = Promise.of(source);
    Record payload = payload(relation);
    begin(Calls.Code.RELATE).token(from).object(payload).entity(Entity.bitsOf(target));
  }

  @Override
  public void relate(Entity source, Record relation, Token target) {
    Promise to = Promise.of(target);
    Record payload = payload(relation);
    begin(Calls.Code.RELATE).entity(Entity.bitsOf(source)).object(payload).token(to);
  }

  @Override
  public void relate(Token source, Record relation, Token target) {
    Promise from = Promise.of(source);
    Promise to = Promise.of(target);
    Record payload = payload(relation);
    begin(Calls.Code.RELATE).token(from).object(payload).token(to);
  }

  @Override
  public void unrelate(long source, Class<? extends Record> relation, long target) {
    parts.of(relation).require(Kind.RELATION);
    begin(Calls.Code.UNRELATE).entity(source).object(relation).entity(target);
  }

  /** Starts a call. Nothing may fail between this and its last operand. */
  Calls begin(Calls.Code code) {
    requireOpen();
    return calls.begin(code);
  }

  void requireOpen() {
    if (!isOpen) {
      throw new EcsException(
          "Commands or a sender were used after their system ended. Call the world itself outside a system.");
    }
  }

  private void accept(Record[] components) {
    accepted.clear();
    for (Record component : components) {
      accepted.add(copy(component));
    }
  }

  private long copy(Record component) {
    requireOpen();
    return calls.copy(parts.ofValue(component).require(Kind.COMPONENT), component);
  }

  /** Refuses a value that doesn't fit, and returns one that shares no array with the caller's. */
  private Record payload(Record relation) {
    requireOpen();
    Part<?, ?> part = parts.ofValue(relation).require(Kind.RELATION);
    long value = calls.copy(part, relation);
    return part.hasShapes() ? calls.record(value) : relation;
  }
}
