package dev.lanes.ecs.storage;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Subscription;
import dev.lanes.ecs.base.Handles;
import dev.lanes.ecs.base.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Tells of entities entering a query, or leaving it, by following what its filter names. */
final class QueryObserver implements Subscription {
  private final FilteredQuery query;
  private final Filter filter;
  private final List<? extends Part<?, ?>> parts;
  private final boolean tellsOfEntry;
  private final Consumer<? super Entity> observer;
  private final List<Subscription> subscriptions = new ArrayList<>();

  /** The slots that matched when last looked at. */
  private final BitSet members = new BitSet();

  QueryObserver(FilteredQuery query, boolean tellsOfEntry, Consumer<? super Entity> observer) {
    this.query = query;
    this.tellsOfEntry = tellsOfEntry;
    this.observer = observer;
    filter = query.effective();
    parts = query.core().parts().all();
    follow(Listeners.RESTORE, entity -> findMembers());
    follow(Listeners.SPAWN, this::look);
    follow(Listeners.AFTER_LOSS, this::look);
    follow(Listeners.DESPAWN, entity -> settle(entity, false));
    filter.named().stream().forEach(this::followPart);
    findMembers();
  }

  @Override
  public void close() {
    subscriptions.forEach(Subscription::close);
  }

  private void followPart(int id) {
    follow(Listeners.gain(id), this::look);
    // An entity may have other edges of a relation, so the loss of one is looked at afterwards.
    if (parts.get(id).kind() == Kind.COMPONENT) {
      follow(Listeners.loss(id), entity -> beforeLoss(entity, id));
    }
  }

  private void follow(int topic, LongConsumer action) {
    subscriptions.add(
        query.core().listeners().add(topic, (entity, target) -> action.accept(entity)));
  }

  private void findMembers() {
    members.clear();
    query.forEachBits(entity -> members.set(Handles.index(entity)));
  }

  private void look(long entity) {
    if (query.core().index().isPlaced(entity)) {
      settle(entity, query.contains(entity));
    }
  }

  private void beforeLoss(long entity, int id) {
    if (members.get(Handles.index(entity))
        && filter.needs(id, other -> parts.get(other).has(entity))) {
      settle(entity, false);
    }
  }

  private void settle(long entity, boolean matches) {
    if (members.get(Handles.index(entity)) != matches) {
      members.set(Handles.index(entity), matches);
      if (matches == tellsOfEntry) {
        observer.accept(Handles.entity(entity));
      }
    }
  }
}
