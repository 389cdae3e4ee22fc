package dev.lanes.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** The demo on a thread of its own, and the page whose address it prints first. */
final class Served {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final HttpClient client = HttpClient.newHttpClient();
  private final Thread thread;
  private final URI url;

  Served(String... args) throws InterruptedException {
    PrintStream out = new PrintStream(printed, true, UTF_8);
    thread = new Thread(() -> Main.run(out, out, args));
    thread.start();
    while (!printed.toString(UTF_8).contains("\n")) {
      Thread.sleep(10);
    }
    url = URI.create(printed.toString(UTF_8).replaceFirst("\\w+:", "").strip());
  }

  /** Sends a body in which ' stands for ". */
  String post(String call, String body) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(url.resolve("api/" + call))
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    return client.send(request, HttpResponse.BodyHandlers.ofString()).body();
  }

  /** Returns all that it printed. */
  String awaitEnd() throws InterruptedException {
    thread.join();
    return printed.toString(UTF_8);
  }

  void stop() throws InterruptedException {
    thread.interrupt();
    thread.join();
  }
}
