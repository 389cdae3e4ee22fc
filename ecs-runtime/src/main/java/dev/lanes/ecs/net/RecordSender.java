package dev.lanes.ecs.net;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Sends one viewer the records that it is owed, in turn. One that fits no packet goes in pieces.
 */
final class RecordSender {
  /** No more large records are cut up while so many bytes of others are on their way. */
  private static final int MOST_BACKLOG = 1 << 18;

  private final Broadcast broadcast;
  private final Sight sight;
  private final Outflow flow = new Outflow(Frame.Section.LARGE);
  private final Deque<Known> large = new ArrayDeque<>();

  /** Where the last tick ran out of room. Going on from there starves no place. */
  private int turn;

  RecordSender(Broadcast broadcast, Sight sight) {
    this.broadcast = broadcast;
    this.sight = sight;
  }

  /** Returns whether there was room for all. */
  boolean sendSmall(Packer packer, long tick) {
    int start = turn;
    turn = 0;
    return sendRange(start, Integer.MAX_VALUE, packer, tick) && sendRange(0, start, packer, tick);
  }

  /** Returns whether there was room for all. */
  boolean sendLarge(Packer packer, long tick) {
    while (!large.isEmpty() && flow.backlog() < MOST_BACKLOG) {
      Known known = large.removeFirst();
      if (!known.isSeen) {
        arrived(known, 0);
      } else {
        BitWriter message = new BitWriter();
        message.writeSized(tick);
        message.writeSized(known.place);
        message.append(broadcast.shadow().record(known, tick, sight));
        flow.post(message, broadcast.room(), () -> arrived(known, tick));
      }
    }
    return flow.send(packer);
  }

  void dropArrived() {
    flow.dropArrived();
  }

  private boolean sendRange(int from, int to, Packer packer, long tick) {
    Places owed = sight.owed;
    for (int place = owed.next(from); place >= 0 && place < to; place = owed.next(place + 1)) {
      Known known = sight.known(place);
      if (!known.isInPieces || !known.isSeen) {
        BitWriter record = broadcast.shadow().record(known, tick, sight);
        if (record.bytes() > broadcast.room()) {
          known.isInPieces = true;
          large.add(known);
        } else if (!packer.add(known, record)) {
          turn = place;
          return false;
        }
      }
      owed.remove(place);
    }
    return true;
  }

  private void arrived(Known known, long tick) {
    known.isInPieces = false;
    sight.arrived(known, tick);
    sight.resend(known);
  }
}
