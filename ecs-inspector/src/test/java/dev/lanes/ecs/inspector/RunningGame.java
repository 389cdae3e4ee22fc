package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lanes.ecs.AnyWorld;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A game loop on its own thread, with an inspector. */
final class RunningGame implements AutoCloseable {
  final Inspector inspector;
  volatile boolean isPolling = true;
  private final java.util.concurrent.ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor();
  private final java.net.http.HttpClient client =
      java.net.http.HttpClient.newBuilder()
          .version(java.net.http.HttpClient.Version.HTTP_1_1)
          .build();

  RunningGame(AnyWorld world, Runnable tick, InspectorOption... options) {
    inspector = Inspector.attach(world, options);
    Runnable frame =
        () -> {
          if (isPolling) {
            inspector.runFrame(tick);
          }
        };
    thread.scheduleWithFixedDelay(frame, 0, 2, TimeUnit.MILLISECONDS);
  }

  <T> T get(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, thread).join();
  }

  void run(Runnable work) {
    CompletableFuture.runAsync(work, thread).join();
  }

  /** Sends a body in which ' stands for ". */
  java.net.http.HttpResponse<String> post(String name, String body) {
    return post(inspector, name, body);
  }

  java.net.http.HttpResponse<String> post(Inspector to, String name, String body) {
    java.net.http.HttpRequest request =
        java.net.http.HttpRequest.newBuilder(to.url().resolve("api/" + name))
            .POST(java.net.http.HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    return client.sendAsync(request, java.net.http.HttpResponse.BodyHandlers.ofString()).join();
  }

  JsonNode call(String name, String body) throws IOException {
    java.net.http.HttpResponse<String> response = post(name, body);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return new ObjectMapper().readTree(response.body());
  }

  @Override
  public void close() {
    run(inspector::close);
    thread.shutdownNow();
  }
}
