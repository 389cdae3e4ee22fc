package dev.lanes.ecs.inspector.api;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.inspector.edit.Editor;
import dev.lanes.ecs.inspector.scene.Looks;
import dev.lanes.ecs.inspector.time.Timeline;
import dev.lanes.ecs.inspector.view.Types;
import dev.lanes.ecs.schedule.Schedule;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One inspected world, and what is done to it in each poll. */
public final class Session {
  final AnyWorld world;
  final Types types;
  final Looks looks;
  final Mailbox mailbox;
  final Editor editor;
  final Playback playback = new Playback();
  final @Nullable Schedule schedule;
  final @Nullable Timeline timeline;

  /** Takes 0 bytes for no timeline. */
  public Session(
      AnyWorld world, Types types, Looks looks, @Nullable Schedule schedule, long timelineBytes) {
    this.world = world;
    this.types = types;
    this.looks = looks;
    this.schedule = schedule;
    mailbox = new Mailbox(this::settle);
    editor = new Editor(world, types, looks);
    timeline = timelineBytes == 0 ? null : new Timeline(world, types, schedule, timelineBytes);
  }

  /** Serves the page, and returns whether the game should advance. For the world's thread. */
  public boolean poll() {
    if (timeline == null) {
      mailbox.serve();
      return playback.takeFrame();
    }
    keepUnlessIdle(timeline);
    mailbox.serve();
    keepUnlessIdle(timeline);
    boolean advances = playback.takeFrame();
    if (advances) {
      timeline.beginFrame();
    }
    return advances;
  }

  /** Pauses on a failure that an edit may have caused, and returns whether it did. */
  public boolean survives(Throwable failure) {
    if (editor.revision() == 0) {
      return false;
    }
    playback.fail(failure);
    return true;
  }

  /** Refuses all waiting and later work. */
  public void close() {
    mailbox.close();
    editor.detach();
    if (timeline != null) {
      timeline.detach();
    }
  }

  /** Keeps what idle frames have changed apart from the edit. For the world's thread. */
  void beforeEdit() {
    if (timeline != null && timeline.isIdle(editor.revision())) {
      keepMoment(timeline);
    }
  }

  /** Has one frame run before any later call is served. For the world's thread. */
  void step() {
    playback.step();
    mailbox.endPoll();
  }

  /** Takes the world to a moment of its timeline, and pauses there. For the world's thread. */
  void seek(Timeline kept, LongUnaryOperator fromPresent) {
    keepMoment(kept);
    editor.warnOfRestore();
    playback.pauseAt(kept.seek(fromPresent));
  }

  /** Or a pause menu would push out the very frames that it was opened to look at. */
  private void keepUnlessIdle(Timeline kept) {
    if (playback.isPaused() || !kept.isIdle(editor.revision())) {
      keepMoment(kept);
    }
  }

  private void keepMoment(Timeline kept) {
    if (kept.lacks(playback.frames(), editor.revision())) {
      settle();
      kept.keep(playback.frames(), editor.revision());
    }
  }

  /** Saves refuse a world with calls queued, and a paused game might never apply them. */
  private void settle() {
    try {
      world.update();
    } catch (RuntimeException failure) {
      if (!survives(failure)) {
        throw failure;
      }
    }
  }
}
