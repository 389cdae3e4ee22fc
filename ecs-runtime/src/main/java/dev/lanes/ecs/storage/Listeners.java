package dev.lanes.ecs.storage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Observers;
import dev.lanes.ecs.Subscription;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A world's observers, by what they observe. */
public final class Listeners implements Observers {
  /**
   * The topics that are of no component. Each component then has one for gains and one for losses.
   */
  public static final int SPAWN = 0;

  public static final int DESPAWN = 1;
  private static final int RESTORE = 2;
  private static final int FIRST_OF_COMPONENTS = 3;
  private static final Listener[] NOBODY = {};

  private final Core core;

  /** Each is replaced, never written, since an observer may subscribe or unsubscribe. */
  private Listener[][] byTopic = {};

  private int count;

  Listeners(Core core) {
    this.core = core;
  }

  public static int gain(int component) {
    return FIRST_OF_COMPONENTS + 2 * component;
  }

  public static int loss(int component) {
    return gain(component) + 1;
  }

  @Override
  public Subscription onSpawn(Consumer<? super Entity> observer) {
    return subscribe(SPAWN, observer);
  }

  @Override
  public Subscription onDespawn(Consumer<? super Entity> observer) {
    return subscribe(DESPAWN, observer);
  }

  @Override
  public Subscription onAdd(Class<? extends Record> component, Consumer<? super Entity> observer) {
    return subscribe(gain(id(component, Kind.COMPONENT)), observer);
  }

  @Override
  public Subscription onRemove(
      Class<? extends Record> component, Consumer<? super Entity> observer) {
    return subscribe(loss(id(component, Kind.COMPONENT)), observer);
  }

  @Override
  public Subscription onRelate(
      Class<? extends Record> relation, BiConsumer<? super Entity, ? super Entity> observer) {
    return subscribe(gain(id(relation, Kind.RELATION)), observer);
  }

  @Override
  public Subscription onUnrelate(
      Class<? extends Record> relation, BiConsumer<? super Entity, ? super Entity> observer) {
    return subscribe(loss(id(relation, Kind.RELATION)), observer);
  }

  @Override
  public Subscription onRestore(Runnable observer) {
    Objects.requireNonNull(observer, "observer");
    return add(RESTORE, (entity, target) -> observer.run());
  }

  /** Tells the observers of a restore, and then throws what the first to fail did. */
  public void restored() {
    if (isObserved(RESTORE)) {
      Failures failures = new Failures();
      notify(RESTORE, 0, 0, failures);
      failures.rethrow();
    }
  }

  public boolean isEmpty() {
    return count == 0;
  }

  boolean isObserved(int topic) {
    return of(topic).length > 0;
  }

  /** {@code target} is 0 unless it is of an edge. */
  void notify(int topic, long entity, long target, Failures failures) {
    for (Listener listener : of(topic)) {
      try {
        if (listener.isOpen) {
          listener.observer.visit(entity, target);
        }
      } catch (Throwable failure) {
        failures.add(failure);
      }
    }
  }

  private Listener[] of(int topic) {
    return topic < byTopic.length ? byTopic[topic] : NOBODY;
  }

  private int id(Class<?> type, Kind kind) {
    return core.components().of(type).require(kind).id();
  }

  private Subscription subscribe(int topic, Consumer<? super Entity> observer) {
    Objects.requireNonNull(observer, "observer");
    return add(topic, (entity, target) -> observer.accept(Handles.entity(entity)));
  }

  private Subscription subscribe(int topic, BiConsumer<? super Entity, ? super Entity> observer) {
    Objects.requireNonNull(observer, "observer");
    return add(
        topic, (source, target) -> observer.accept(Handles.entity(source), Handles.entity(target)));
  }

  private synchronized Subscription add(int topic, Links.Visitor observer) {
    if (topic >= byTopic.length) {
      int known = byTopic.length;
      byTopic = Arrays.copyOf(byTopic, topic + 1);
      Arrays.fill(byTopic, known, topic + 1, NOBODY);
    }
    Listener listener = new Listener(topic, observer);
    byTopic[topic] = Arrays.copyOf(byTopic[topic], byTopic[topic].length + 1);
    byTopic[topic][byTopic[topic].length - 1] = listener;
    count++;
    return listener;
  }

  private synchronized void remove(Listener listener) {
    if (listener.isOpen) {
      listener.isOpen = false;
      byTopic[listener.topic] =
          Arrays.stream(of(listener.topic)).filter(each -> each.isOpen).toArray(Listener[]::new);
      count--;
    }
  }

  private final class Listener implements Subscription {
    final int topic;
    final Links.Visitor observer;
    boolean isOpen = true;

    Listener(int topic, Links.Visitor observer) {
      this.topic = topic;
      this.observer = observer;
    }

    @Override
    public void close() {
      remove(this);
    }
  }
}
