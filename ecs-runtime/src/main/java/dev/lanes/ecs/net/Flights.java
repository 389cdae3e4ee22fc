package dev.lanes.ecs.net;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The packets to one viewer that it has not acknowledged, and when to give each up as lost. */
final class Flights {
  /** What one packet carried. */
  static final class Flight {
    final long number;
    final long tick;
    final List<Known> records;
    final List<Outflow.Piece> pieces;
    boolean isOverdue;
    boolean hasArrived;

    Flight(long number, long tick, List<Known> records, List<Outflow.Piece> pieces) {
      this.number = number;
      this.tick = tick;
      this.records = records;
      this.pieces = pieces;
    }
  }

  /** The most ticks that a packet waits before its contents are sent again. */
  private static final int MOST_PATIENCE = 64;

  private final Sight sight;
  private final Deque<Flight> flights = new ArrayDeque<>();
  private long nextNumber;

  /** The newest tick that the client is known to have had a packet of, or 0. */
  private long heard;

  /** The tick in which that was learned. */
  private long heardAt;

  private double roundTrip = 1;
  private double jitter;

  Flights(Sight sight, long tick) {
    this.sight = sight;
    heardAt = tick;
  }

  boolean hasHeard() {
    return heard > 0;
  }

  long heardAt() {
    return heardAt;
  }

  long nextNumber() {
    return nextNumber;
  }

  /** Returns how far the next packet is from the oldest that matters. */
  int span() {
    return flights.isEmpty() ? 0 : (int) (nextNumber - flights.getFirst().number);
  }

  void add(long tick, List<Known> records, List<Outflow.Piece> pieces) {
    flights.add(new Flight(nextNumber++, tick, records, pieces));
  }

  /** Owes again what the packets that have waited too long carried. */
  void expire(long tick) {
    // Ever less often while the client is silent, but at once when it is back.
    long patience = Math.min(MOST_PATIENCE, Math.max(patience(), (tick - heardAt) / 2));
    for (Flight flight : flights) {
      if (tick - flight.tick < patience) {
        return;
      }
      giveUp(flight);
    }
  }

  void acknowledge(Receipts receipts, long tick) {
    if (receipts.tick() > heard) {
      double sample = tick - receipts.tick() + 1.0;
      jitter = hasHeard() ? jitter + (Math.abs(sample - roundTrip) - jitter) / 4 : 0;
      roundTrip = hasHeard() ? roundTrip + (sample - roundTrip) / 8 : sample;
      heard = receipts.tick();
      heardAt = tick;
    }
    for (Flight flight : flights) {
      if (!flight.hasArrived && receipts.has(flight.number)) {
        arrive(flight);
      }
    }
    long late = heard - patience();
    while (!flights.isEmpty()
        && (flights.getFirst().hasArrived || flights.getFirst().tick < late)) {
      giveUp(flights.removeFirst());
    }
  }

  private long patience() {
    return Math.min(MOST_PATIENCE, Math.round(roundTrip + 2 * jitter));
  }

  private void arrive(Flight flight) {
    flight.hasArrived = true;
    for (Known known : flight.records) {
      sight.arrived(known, flight.tick);
    }
    for (Outflow.Piece piece : flight.pieces) {
      piece.hasArrived = true;
      piece.isDue = false;
    }
  }

  private void giveUp(Flight flight) {
    if (flight.hasArrived || flight.isOverdue) {
      return;
    }
    flight.isOverdue = true;
    for (Known known : flight.records) {
      if (known.sent == flight.tick) {
        sight.resend(known);
      }
    }
    for (Outflow.Piece piece : flight.pieces) {
      piece.isDue |= piece.sent == flight.tick && !piece.hasArrived;
    }
  }
}
