package dev.lanes.ecs.inspector;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.World;
import dev.lanes.ecs.WorldSchema;
import dev.lanes.ecs.fixed.FixedSchema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.inspector.api.Api;
import dev.lanes.ecs.inspector.api.Level;
import dev.lanes.ecs.inspector.api.LevelFile;
import dev.lanes.ecs.inspector.api.Session;
import dev.lanes.ecs.inspector.http.Server;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.save.SaveException;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Serves a page, on loopback, that shows and edits a world.
 *
 * <pre>{@code
 * Inspector inspector = Inspector.attach(world);
 * System.out.println(inspector.url());
 * while (running) {
 *   inspector.runFrame(() -> schedule.advance(dt));
 * }
 * }</pre>
 */
public final class Inspector implements AutoCloseable {
  private static final long EDITOR_POLL_NANOS = 5_000_000;

  private final Session session;
  private final Server server;
  private final boolean isLevelEditor;
  private volatile boolean isClosed;

  private Inspector(AnyWorld world, @Nullable LevelFile file, InspectorOption.Settings settings) {
    Types types = new Types(world.schema(), settings.hierarchy);
    Looks looks = new Looks(types, settings.viewport == null ? null : settings.viewport.plan());
    isLevelEditor = file != null;
    session =
        new Session(
            world, types, looks, settings.schedule, isLevelEditor ? 0 : settings.timelineBytes);
    Level level = file == null ? null : new Level(session, file, settings.player);
    server = new Server(settings.port, new Api(session, level, settings.prefabs)::answer);
  }

  /**
   * Starts serving a world. The inspector's threads do not keep the JVM alive.
   *
   * @throws java.io.UncheckedIOException if the port cannot be had
   */
  public static Inspector attach(AnyWorld world, InspectorOption... options) {
    return new Inspector(world, null, new InspectorOption.Settings(options));
  }

  /**
   * Starts a level editor on a file, which need not exist yet. The page's Save button writes to it.
   * The editor polls itself, on a thread that keeps the JVM alive until {@link #close()}.
   *
   * @throws SaveException if the file exists and cannot be loaded
   */
  public static Inspector edit(WorldSchema schema, Path file, InspectorOption... options)
      throws SaveException {
    AnyWorld world =
        schema instanceof FixedSchema fixed && schema.relations().isEmpty()
            ? new FixedWorld(fixed)
            : new World(schema);
    InspectorOption.Settings settings = new InspectorOption.Settings(options);
    settings.resourceSetters.forEach(setter -> setter.accept(world));
    LevelFile level = new LevelFile(file);
    level.load(world);
    Inspector inspector = new Inspector(world, level, settings);
    Thread thread = new Thread(inspector::serveUntilClosed, "lanes-level-editor");
    thread.setDaemon(false);
    thread.start();
    return inspector;
  }

  /** Returns the page's address. Whoever has it, on this machine, can change the world. */
  public URI url() {
    return server.url();
  }

  /**
   * Carries out the page's requests. Call it once a frame, on the world's thread, between ticks. If
   * there are requests, it first calls {@link AnyWorld#update()}.
   *
   * @return whether the game should advance: false while paused, but true once for each step
   */
  public boolean poll() {
    if (isLevelEditor) {
      throw new EcsException("A level editor polls itself. Drop this call to poll().");
    }
    return isClosed || session.poll();
  }

  /**
   * Calls {@link #poll()}, and then runs a frame if the game should advance. Once the page has made
   * an edit, an exception from that frame pauses the game and is shown there, so that the edit can
   * be undone. Before that, it reaches the caller.
   *
   * @return whether the frame ran to its end
   */
  public boolean runFrame(Runnable frame) {
    if (!poll()) {
      return false;
    }
    try {
      frame.run();
      return true;
    } catch (RuntimeException | AssertionError failure) {
      if (isClosed || !session.survives(failure)) {
        throw failure;
      }
      return false;
    }
  }

  /** Frees the port and the threads, and ends any pause. Any thread may call it, more than once. */
  @Override
  public synchronized void close() {
    if (!isClosed) {
      isClosed = true;
      session.close();
      server.close();
    }
  }

  private void serveUntilClosed() {
    while (!isClosed) {
      session.poll();
      LockSupport.parkNanos(EDITOR_POLL_NANOS);
    }
  }
}
