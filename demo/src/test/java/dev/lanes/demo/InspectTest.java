package dev.lanes.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class InspectTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(printed, true, UTF_8);

  @ParameterizedTest
  @EnumSource
  void everyGameRunsHeadlessAndAnswersAtThePrintedUrl(GameKind game) throws Exception {
    Thread demo =
        new Thread(() -> Main.run(out, out, "--headless", "--inspect=0", "--game=" + game));
    demo.start();
    try {
      while (!printed.toString(UTF_8).contains("\n")) {
        Thread.sleep(10);
      }
      URI url = URI.create(printed.toString(UTF_8).replace("Inspector:", "").strip());
      HttpRequest outline =
          HttpRequest.newBuilder(url.resolve("api/outline"))
              .POST(HttpRequest.BodyPublishers.ofString("{\"filter\": \"\"}"))
              .build();
      assertThat(
              HttpClient.newHttpClient().send(outline, HttpResponse.BodyHandlers.ofString()).body())
          .contains("\"id\":\"0v1\"");
    } finally {
      demo.interrupt();
      demo.join();
    }
  }

  @Test
  void aPortThatCannotBeUsedIsReported() throws IOException {
    assertThat(Main.run(out, out, "--headless", "--inspect=70000")).isEqualTo(2);
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      assertThat(Main.run(out, out, "--headless", "--inspect=" + taken.getLocalPort())).isOne();
    }
    assertThat(printed.toString(UTF_8)).contains("from 0 to 65535", "Choose another");
  }
}
