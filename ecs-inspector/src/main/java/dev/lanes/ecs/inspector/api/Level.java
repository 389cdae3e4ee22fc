package dev.lanes.ecs.inspector.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lanes.ecs.inspector.http.Refusal;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.Saves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A level editor's calls on its file. */
public final class Level {
  private final Session session;
  private final LevelFile file;
  private final @Nullable Consumer<Path> player;
  private volatile long savedRevision;

  /** Takes a file that the session's world has been loaded from. */
  public Level(Session session, LevelFile file, @Nullable Consumer<Path> player) {
    this.session = session;
    this.file = file;
    this.player = player;
  }

  String name() {
    return file.name();
  }

  boolean canPlay() {
    return player != null;
  }

  synchronized void describe(ObjectNode status, long revision) {
    status.put("unsaved", revision != savedRevision || file.isGone());
    status.put("conflict", file.seemsChanged()).put("comments", file.hasComments());
  }

  synchronized void save() throws SaveException {
    if (file.isChanged()) {
      throw Refusal.invalid(
          "Something else has changed %s, so it was not saved. Load that version, or overwrite it."
              .formatted(name()));
    }
    overwrite();
  }

  synchronized void overwrite() throws SaveException {
    long revision = session.mailbox.call(session.editor::revision);
    session.mailbox.save(executor -> Saves.saveAsync(session.world, file.path(), executor));
    savedRevision = revision;
    file.saved();
  }

  synchronized void load() {
    if (Files.notExists(file.path())) {
      throw Refusal.invalid(name() + " is gone. Save to write it again.");
    }
    savedRevision =
        session.mailbox.call(
            () -> {
              file.load(session.world);
              return session.editor.replaced();
            });
  }

  /** Leaves a file with no new edits as it is, comments and all. */
  synchronized void play() throws SaveException {
    if (player == null) {
      throw Refusal.invalid("This editor cannot start a game. Save the level instead.");
    }
    if (session.mailbox.call(session.editor::revision) != savedRevision
        || Files.notExists(file.path())
        || file.isChanged()) {
      save();
    }
    try {
      player.accept(file.path());
    } catch (RuntimeException failure) {
      throw Refusal.invalid("The game did not start. " + Refusal.plain(failure));
    }
  }
}
