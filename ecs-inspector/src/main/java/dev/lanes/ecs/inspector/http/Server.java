package dev.lanes.ecs.inspector.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Serves the page and its calls on loopback, from daemon threads. */
public final class Server {
  /** Answers {@code POST api/NAME}. */
  public interface Handler {
    /** Runs on a server thread, and may throw {@link Refusal}. */
    Reply answer(String name, byte[] body) throws IOException;
  }

  private static final int THREADS = 8;
  private static final int CALL_MEBIBYTES = 1;
  private static final int UPLOAD_MEBIBYTES = 64;
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private final long started = System.nanoTime();
  private final Page page = new Page();
  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Server::daemon);
  private final HttpServer http;
  private final Guard guard;

  /** Each reply in progress holds one permit. */
  private final Semaphore replying = new Semaphore(Integer.MAX_VALUE);

  private final Handler handler;

  /** Starts listening. Port 0 picks a free one. */
  public Server(int port, Handler handler) {
    this.handler = handler;
    try {
      http = HttpServer.create(new InetSocketAddress(loopback(), port), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException(
          "The inspector cannot listen on port %d (%s). Choose another, or 0 for any."
              .formatted(port, failure.getMessage()),
          failure);
    }
    guard = new Guard(http.getAddress().getPort());
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    // The JDK's dispatcher is a daemon only if the thread that starts it is.
    CompletableFuture.runAsync(http::start, threads).join();
  }

  /** Returns the page's address, with its token. */
  public URI url() {
    return guard.url();
  }

  /**
   * Frees the port and the threads, once the replies in progress are out or a second has passed.
   */
  public void close() {
    // Not stop(1), which on JDK 17 takes the whole second even when it is idle.
    try {
      if (replying.tryAcquire(Integer.MAX_VALUE, 1, TimeUnit.SECONDS)) {
        replying.release(Integer.MAX_VALUE);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    http.stop(0);
    threads.shutdown();
  }

  private void handle(HttpExchange exchange) throws IOException {
    replying.acquireUninterruptibly();
    try {
      answer(exchange);
    } finally {
      replying.release();
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      int status = 200;
      Reply reply;
      try {
        reply = route(exchange, guard.admit(exchange));
      } catch (Refusal refusal) {
        status = refusal.status();
        reply = Reply.text(String.valueOf(refusal.getMessage()));
      } catch (IOException | RuntimeException failure) {
        status = 500;
        reply = Reply.text("The inspector failed: " + failure);
      }
      send(exchange, status, reply);
    }
  }

  private Reply route(HttpExchange exchange, String path) throws IOException {
    boolean isCall = path.startsWith("api/");
    String method = isCall ? "POST" : "GET";
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      throw new Refusal(405, "Use " + method + " here.");
    }
    if (!isCall) {
      return page.file(path);
    }
    // A request waits in the socket while a breakpoint stops every thread.
    String deadline = exchange.getRequestHeaders().getFirst("Lanes-Deadline");
    if (deadline != null && deadline.matches("-?\\d{1,18}") && Long.parseLong(deadline) < clock()) {
      throw Refusal.late();
    }
    String name = path.substring("api/".length());
    int mebibytes = name.equals("upload") ? UPLOAD_MEBIBYTES : CALL_MEBIBYTES;
    byte[] body = exchange.getRequestBody().readNBytes((mebibytes << 20) + 1);
    if (body.length > mebibytes << 20) {
      throw new Refusal(413, "That is more than " + mebibytes + " MiB. Send it in smaller parts.");
    }
    return handler.answer(name, body);
  }

  /** Returns the milliseconds in which the page states its deadlines. */
  private long clock() {
    return (System.nanoTime() - started) / 1_000_000;
  }

  private void send(HttpExchange exchange, int status, Reply reply) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.contentType);
    headers.set("Content-Security-Policy", POLICY);
    headers.set("Referrer-Policy", "no-referrer");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    headers.set("Lanes-Clock", Long.toString(clock()));
    if (!reply.note.isEmpty()) {
      headers.set("Lanes-Note", URLEncoder.encode(reply.note, StandardCharsets.UTF_8));
    }
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, reply.body.length);
      exchange.getResponseBody().write(reply.body);
    }
  }

  private static InetAddress loopback() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "lanes-inspector");
    thread.setDaemon(true);
    return thread;
  }
}
