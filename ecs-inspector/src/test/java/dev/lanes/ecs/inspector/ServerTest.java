package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
  private final World world = FleetSchema.newWorld();
  private final AtomicInteger ticks = new AtomicInteger();
  private final RunningGame game = new RunningGame(world, ticks::incrementAndGet);
  private final URI url = game.inspector.url();
  private final String host = "Host: " + url.getAuthority();

  @AfterEach
  void stop() {
    game.close();
  }

  @Test
  void everyRequestNeedsTheToken() throws IOException {
    for (String request :
        List.of("GET /", "GET /main.js", "POST /api/spawn", "GET /" + "0".repeat(32) + "/")) {
      assertThat(send(request, host)).startsWith("HTTP/1.1 403").contains("token");
    }
    assertThat(send("GET " + url.getPath(), host))
        .startsWith("HTTP/1.1 200")
        .contains("default-src 'none'", "no-referrer");
  }

  @Test
  void aForeignHostOrOriginIsRefused() throws IOException {
    String spawn = "POST " + url.getPath() + "api/spawn";
    assertThat(send(spawn, "Host: other.example:" + url.getPort())).startsWith("HTTP/1.1 403");
    assertThat(send(spawn, host + "\r\nOrigin: http://other.example")).startsWith("HTTP/1.1 403");
    assertThat(send(spawn, host + "\r\nOrigin: null")).startsWith("HTTP/1.1 403");
  }

  @Test
  void onlyThePagesOwnFilesAreServed() throws IOException {
    assertThat(send("GET " + url.getPath() + "../Inspector.class", host))
        .startsWith("HTTP/1.1 404");
    assertThat(send("GET " + url.getPath() + "api/spawn", host)).startsWith("HTTP/1.1 405");
  }

  @Test
  void malformedAndOversizedBodiesChangeNothing() {
    for (String body : List.of("", "{", "[]", "{} {}", "{'parent': 1}", "[".repeat(5000))) {
      assertThat(game.post("spawn", body).statusCode()).as(body).isEqualTo(400);
    }
    assertThat(game.post("spawn", "{}" + " ".repeat(1 << 20)).statusCode()).isEqualTo(413);
    assertThat(game.post("upload", "{'entities': [{'components': {'No': {}}}]}").statusCode())
        .isEqualTo(422);
    assertThat(game.get(world::size)).isZero();
  }

  @Test
  void aStaleEntityNeverReachesItsSlotsNextOwner() {
    game.run(
        () -> {
          world.despawn(world.spawn());
          world.update();
          world.spawn();
        });
    assertThat(game.post("entity", "{'entity': '0v1'}").statusCode()).isEqualTo(410);
    assertThat(game.post("despawn", "{'entities': ['0v1']}").statusCode()).isEqualTo(410);
    assertThat(game.post("despawn", "{'entities': ['0v2', '0v1']}").statusCode()).isEqualTo(410);
    assertThat(game.post("entity", "{'entity': '0v2'}").statusCode()).isEqualTo(200);
  }

  @Test
  void aRequestThatTimedOutIsNeverApplied() throws IOException {
    game.run(() -> game.isPolling = false);
    assertThat(game.post("spawn", "{}").body()).contains("isn't calling poll()");
    game.isPolling = true;
    assertThat(game.call("status", "{}").path("size").asInt(-1)).isZero();
  }

  @Test
  void aPausedGameAdvancesOnceForEachStep() throws IOException {
    game.call("pause", "{}");
    int paused = game.get(ticks::get);
    game.call("step", "{}");
    game.call("step", "{}");
    assertThat(game.get(ticks::get)).isEqualTo(paused + 2);
    game.inspector.close();
    assertThat(game.get(game.inspector::poll)).isTrue();
  }

  @Test
  void pollingWithNoPageMakesNoGarbage() {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    try (Inspector idle = Inspector.attach(FleetSchema.newWorld())) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1_000_000; i++) {
        idle.poll();
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
    }
  }

  @Test
  void itsThreadsAreDaemonsAndClosingFreesThemAndThePort() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Inspector inspector = Inspector.attach(FleetSchema.newWorld());
    Set<Thread> started = new HashSet<>(Thread.getAllStackTraces().keySet());
    started.removeAll(before);
    assertThat(started).isNotEmpty().allMatch(Thread::isDaemon);
    InspectorOption port = InspectorOption.port(inspector.url().getPort());
    assertThatThrownBy(() -> Inspector.attach(world, port)).hasMessageContaining("Choose another");
    inspector.close();
    for (Thread thread : started) {
      thread.join(5000);
    }
    assertThat(started).noneMatch(Thread::isAlive);
    Inspector.attach(world, port).close();
  }

  @Test
  void aLevelEditorSavesToTheCallersFileAndResumesFromIt(@TempDir Path folder) throws IOException {
    Path level = folder.resolve("level.json");
    for (int size = 1; size <= 2; size++) {
      try (Inspector editor = Inspector.edit(FleetSchema.INSTANCE, level)) {
        game.post(editor, "spawn", "{}");
        game.post(editor, "save", "{}");
      }
      assertThat(Saves.load(FleetSchema.INSTANCE, level).size()).isEqualTo(size);
    }
    assertThat(game.post("save", "{}").statusCode()).isEqualTo(422);
  }

  @Test
  void aLevelChangedOnDiskIsOverwrittenOnlyByOverwrite(@TempDir Path folder) throws IOException {
    Path level = folder.resolve("level.json");
    try (Inspector editor = Inspector.edit(FleetSchema.INSTANCE, level)) {
      game.post(editor, "spawn", "{}");
      Files.writeString(level, "theirs");
      assertThat(game.post(editor, "save", "{}").body()).contains("has changed level.json");
      assertThat(level).hasContent("theirs");
      assertThat(game.post(editor, "status", "{}").body()).contains("\"unsaved\":true");
      assertThat(game.post(editor, "save", "{}").statusCode()).isEqualTo(422);
      assertThat(game.post(editor, "load", "{}").statusCode()).isEqualTo(422);
      assertThat(game.post(editor, "status", "{}").body()).contains("\"conflict\":true");
      assertThat(level).hasContent("theirs");
      assertThat(game.post(editor, "overwrite", "{}").statusCode()).isEqualTo(200);
      assertThat(game.post(editor, "status", "{}").body()).contains("\"unsaved\":false");

      Files.delete(level);
      assertThat(game.post(editor, "status", "{}").body()).contains("\"unsaved\":true");
      game.post(editor, "save", "{}");
    }
    assertThat(Saves.load(FleetSchema.INSTANCE, level).size()).isEqualTo(1);
  }

  private String send(String request, String headers) throws IOException {
    try (Socket socket = new Socket(url.getHost(), url.getPort())) {
      String text = request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
