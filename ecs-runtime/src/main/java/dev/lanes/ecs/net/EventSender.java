package dev.lanes.ecs.net;

import dev.lanes.ecs.base.LongList;

/** Sends one viewer the events that it may know of. */
final class EventSender {
  /** Events are dropped while so many bytes of others wait. */
  private static final int MOST_BACKLOG = 1 << 20;

  private final Broadcast broadcast;
  private final Sight sight;
  private final Outflow flow = new Outflow(Frame.Section.EVENTS);
  private final BitWriter waiting = new BitWriter();
  private long dropped;

  EventSender(Broadcast broadcast, Sight sight) {
    this.broadcast = broadcast;
    this.sight = sight;
  }

  long dropped() {
    return dropped;
  }

  void offer(EventTap.Taken event, long tick) {
    LongList named = event.named();
    if (!mayKnow(event.subjects(), tick)) {
      return;
    }
    if (waiting.bytes() + flow.backlog() >= MOST_BACKLOG) {
      dropped++;
      return;
    }
    waiting.writeFlag(true);
    waiting.writeCount(event.layout().part.id());
    // The client holds it back until it has heard of each entity that may still be on its way.
    for (int i = 0; i < named.size(); i++) {
      long since = sight.arrivingSince(named.get(i));
      if (since > 0) {
        waiting.writeFlag(true);
        waiting.writeSized(Places.of(named.get(i)));
        waiting.writeSized(since);
      }
    }
    waiting.writeFlag(false);
    event.layout().write(event.row(), event.row().fields, waiting, e -> sight.sawLately(e, tick));
  }

  /** Returns whether there was room for all. */
  boolean send(Packer packer) {
    if (!flow.send(packer)) {
      return false;
    }
    if (waiting.bits() > 0) {
      waiting.writeFlag(false);
      flow.post(waiting, broadcast.room(), () -> {});
      waiting.clear();
    }
    return flow.send(packer);
  }

  void dropArrived() {
    flow.dropArrived();
  }

  private boolean mayKnow(LongList subjects, long tick) {
    for (int i = 0; i < subjects.size(); i++) {
      if (sight.sawLately(subjects.get(i), tick)) {
        return true;
      }
    }
    return subjects.size() == 0;
  }
}
