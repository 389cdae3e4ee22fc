package dev.lanes.demo.online;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/**
 * A socket that never blocks, and that can lose and delay what it sends, as a bad network would.
 */
public final class Udp implements Closeable {
  /** Hears of a datagram. */
  interface Receiver {
    void receive(SocketAddress from, byte[] bytes);
  }

  private record Delayed(long due, SocketAddress to, ByteBuffer bytes) {}

  private final DatagramChannel channel;
  private final double loss;
  private final long delayNanos;
  private final Random random = new Random();
  private final Queue<Delayed> delayed =
      new PriorityQueue<>(Comparator.comparingLong(Delayed::due));
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);

  /** Takes the share of datagrams to lose. Each other waits from 0.5 to 1.5 times the delay. */
  public Udp(InetSocketAddress local, double loss, int delayMillis) throws IOException {
    this.loss = loss;
    delayNanos = delayMillis * 1_000_000L;
    channel = DatagramChannel.open();
    try {
      channel.bind(local).configureBlocking(false);
    } catch (IOException refused) {
      channel.close();
      throw new IOException(
          "Cannot listen on %s: %s. Choose another address or port."
              .formatted(local, refused.getMessage()),
          refused);
    }
  }

  /** Returns the port that it has. */
  public int port() {
    return channel.socket().getLocalPort();
  }

  void send(SocketAddress to, byte[] bytes) {
    if (random.nextDouble() >= loss) {
      long due = System.nanoTime() + (long) (delayNanos * random.nextDouble(0.5, 1.5));
      delayed.add(new Delayed(due, to, ByteBuffer.wrap(bytes)));
    }
  }

  /** Sends what is due, and passes on what has come. */
  void poll(Receiver receiver) {
    try {
      while (!delayed.isEmpty() && delayed.element().due <= System.nanoTime()) {
        Delayed next = delayed.remove();
        channel.send(next.bytes, next.to);
      }
      for (SocketAddress from = channel.receive(buffer.clear());
          from != null;
          from = channel.receive(buffer.clear())) {
        byte[] bytes = new byte[buffer.flip().remaining()];
        buffer.get(bytes);
        receiver.receive(from, bytes);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException("The network failed: " + failure.getMessage(), failure);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
