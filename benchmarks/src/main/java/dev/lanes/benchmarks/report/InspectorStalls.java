package dev.lanes.benchmarks.report;

import dev.lanes.benchmarks.InspectorBenchmark;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Prints how long the page's requests hold a game that polls sixty times a second. */
final class InspectorStalls {
  private static final int WARM_UP = 20;
  private static final int REQUESTS = 21;
  private static final long FRAME_NANOS = 1_000_000_000 / 60;

  private final HttpClient client = HttpClient.newHttpClient();
  private final Inspector inspector;

  private InspectorStalls(Inspector inspector) {
    this.inspector = inspector;
  }

  static List<Result> measure() {
    try (Inspector inspector = Inspector.attach(InspectorBenchmark.world(1_000_000))) {
      InspectorStalls stalls = new InspectorStalls(inspector);
      stalls.print("roots", "outline", "{\"filter\": \"\"}");
      stalls.print("filtered", "outline", "{\"filter\": \"Position\"}");
      stalls.print("entity", "entity", "{\"entity\": \"10v1\"}");
    }
    InspectorOption viewport = InspectorOption.viewport(InspectorBenchmark.viewport());
    try (Inspector inspector = Inspector.attach(InspectorBenchmark.world(100_000), viewport)) {
      InspectorStalls stalls = new InspectorStalls(inspector);
      stalls.print("rows of 100000", "rows", "{\"filter\": \"\", \"count\": 100}");
      stalls.print(
          "viewport of 100000", "scene", "{\"left\": 0, \"top\": 0, \"right\": 1, \"bottom\": 1}");
    }
    return List.of();
  }

  private void print(String label, String call, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(inspector.url().resolve("api/" + call))
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    long[] polls = new long[WARM_UP + REQUESTS];
    long[] trips = new long[polls.length];
    for (int i = 0; i < polls.length; i++) {
      long start = System.nanoTime();
      polls[i] = longestPoll(client.sendAsync(request, HttpResponse.BodyHandlers.ofString()));
      trips[i] = System.nanoTime() - start;
    }
    System.out.printf(
        Locale.ROOT,
        "inspector %s, median ms: longest-poll=%.1f round-trip=%.0f%n",
        label,
        medianMillis(polls),
        medianMillis(trips));
  }

  private long longestPoll(CompletableFuture<HttpResponse<String>> reply) {
    long longest = 0;
    while (!reply.isDone()) {
      long start = System.nanoTime();
      inspector.poll();
      long spent = System.nanoTime() - start;
      longest = Math.max(longest, spent);
      LockSupport.parkNanos(FRAME_NANOS - spent);
    }
    if (reply.join().statusCode() != 200) {
      throw new IllegalStateException("The inspector refused: " + reply.join().body());
    }
    return longest;
  }

  private static double medianMillis(long[] nanos) {
    return Arrays.stream(nanos).skip(WARM_UP).sorted().toArray()[REQUESTS / 2] / 1e6;
  }
}
