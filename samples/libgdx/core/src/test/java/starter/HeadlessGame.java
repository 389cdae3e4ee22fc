package starter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.HeadlessApplicationLogger;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import starter.components.Player;
import starter.components.Position;
import starter.components.Score;
import starter.play.Bodies;
import starter.play.Simulation;

/** The whole game with no window. A test presses its keys and says how long each frame takes. */
final class HeadlessGame implements AutoCloseable {
  static final float TICK = 1f / Simulation.TICKS_PER_SECOND;

  final Set<Integer> held = new HashSet<>();
  final Map<String, String> lastLogByTag = new HashMap<>();
  final World world;
  private final Set<Integer> justPressed = new HashSet<>();
  private final HeadlessApplication application;
  private final StarterGame game;

  HeadlessGame(Options options) {
    HeadlessApplicationConfiguration configuration = new HeadlessApplicationConfiguration();
    configuration.updatesPerSecond = -1; // It then runs no loop of its own.
    application = new HeadlessApplication(new ApplicationAdapter() {}, configuration);
    application.setApplicationLogger(new Log());
    Gdx.gl = Gdx.gl20 = BlankGl.create();
    Gdx.input = new Keyboard();
    game = new StarterGame(options);
    game.create();
    world = game.world();
  }

  void frame(float seconds) {
    application.executeRunnables();
    game.getScreen().render(seconds);
    justPressed.clear();
  }

  void ticks(int count) {
    for (int i = 0; i < count; i++) {
      frame(TICK);
    }
  }

  /** Presses a key in a frame that is too short for a tick. */
  void tap(int key) {
    justPressed.add(key);
    frame(0);
  }

  Entity player() {
    return world.query(Player.class).single();
  }

  Position playerAt() {
    return world.get(player(), Position.class);
  }

  int coins() {
    return world.singleton(Score.class).coins();
  }

  int bodies() {
    return world.resource(Bodies.class).count();
  }

  /** Makes a call as the page of the "Inspector" or the "Editor" does, with ' for " in its JSON. */
  void call(String tool, String name, String json) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(lastLogByTag.get(tool)).resolve("api/" + name))
            .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))
            .build();
    CompletableFuture<HttpResponse<String>> reply =
        HttpClient.newHttpClient().sendAsync(request, HttpResponse.BodyHandlers.ofString());
    while (!reply.isDone()) {
      frame(0);
      LockSupport.parkNanos(5_000_000);
    }
    assertEquals(200, reply.join().statusCode(), reply.join().body());
    frame(0);
  }

  @Override
  public void close() {
    game.dispose();
  }

  private final class Keyboard extends MockInput {
    @Override
    public boolean isKeyPressed(int key) {
      return held.contains(key);
    }

    @Override
    public boolean isKeyJustPressed(int key) {
      return justPressed.contains(key);
    }
  }

  private final class Log extends HeadlessApplicationLogger {
    @Override
    public void log(String tag, String message) {
      lastLogByTag.put(tag, message);
    }

    @Override
    public void error(String tag, String message) {
      lastLogByTag.put(tag, message);
    }
  }
}
