package dev.lanes.ecs.storage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Links;
import dev.lanes.ecs.Observers;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.base.Failures;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's observers, by what they observe. */
public final class Listeners implements Observers {
  /**
   * The topics that are of no component. Each component then has one for gains and one for losses.
   */
  public static final int SPAWN = 0;

  public static final int DESPAWN = 1;
  static final int RESTORE = 2;

  /** Announced as a gain is, since a loss can bring an entity into a query. */
  public static final int AFTER_LOSS = 3;

  private static final int FIRST_OF_COMPONENTS = 4;

  private final Core core;

  private Topic[] byTopic = {};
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
  public Subscription onEnter(Query query, Consumer<? super Entity> observer) {
    return new QueryObserver(core.own(query), true, Objects.requireNonNull(observer, "observer"));
  }

  @Override
  public Subscription onExit(Query query, Consumer<? super Entity> observer) {
    return new QueryObserver(core.own(query), false, Objects.requireNonNull(observer, "observer"));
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
      restored(failures);
      failures.rethrowAfter("The restore");
    }
  }

  /** Tells the observers of a restore. */
  public void restored(Failures failures) {
    notify(RESTORE, 0, 0, failures);
  }

  public boolean isEmpty() {
    return count == 0;
  }

  boolean isObserved(int topic) {
    return topic < byTopic.length && byTopic[topic].open > 0;
  }

  /** {@code target} is 0 unless it is of an edge. */
  void notify(int topic, long entity, long target, Failures failures) {
    if (isObserved(topic)) {
      byTopic[topic].notify(entity, target, failures);
    }
  }

  private int id(Class<?> type, Kind kind) {
    return core.parts().of(type).require(kind).id();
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

  synchronized Subscription add(int topic, Links.Visitor observer) {
    if (topic >= byTopic.length) {
      Topic[] known = byTopic;
      Topic[] more = new Topic[topic + 1];
      Arrays.setAll(more, each -> each < known.length ? known[each] : new Topic());
      byTopic = more;
    }
    Listener listener = new Listener(byTopic[topic], observer);
    listener.topic.add(listener);
    count++;
    return listener;
  }

  private synchronized void remove(Listener listener) {
    if (listener.observer != null) {
      listener.observer = null;
      listener.topic.noteClosed();
      count--;
    }
  }

  /** An observer may subscribe or unsubscribe, so no entry is overwritten. */
  private static final class Topic {
    private Listener[] listeners = {};
    private int size;
    private int open;

    void add(Listener listener) {
      if (size == listeners.length) {
        listeners = Arrays.copyOf(listeners, 2 * size + 1);
      }
      listeners[size++] = listener;
      open++;
    }

    void noteClosed() {
      if (--open <= size / 2) {
        listeners =
            Arrays.stream(listeners, 0, size)
                .filter(each -> each.observer != null)
                .toArray(Listener[]::new);
        size = open;
      }
    }

    void notify(long entity, long target, Failures failures) {
      Listener[] subscribed = listeners;
      for (int i = 0, end = size; i < end; i++) {
        Links.Visitor observer = subscribed[i].observer;
        try {
          if (observer != null) {
            observer.visit(entity, target);
          }
        } catch (Throwable failure) {
          failures.add(failure);
        }
      }
    }
  }

  private final class Listener implements Subscription {
    final Topic topic;

    /** Null once it is closed. */
    Links.@Nullable Visitor observer;

    Listener(Topic topic, Links.Visitor observer) {
      this.topic = topic;
      this.observer = observer;
    }

    @Override
    public void close() {
      remove(this);
    }
  }
}
