package dev.lanes.demo.view;

import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.play.Editable;
import dev.lanes.demo.play.Gate;
import dev.lanes.demo.play.Playable;
import dev.lanes.demo.play.Rewindable;
import dev.lanes.ecs.save.SaveException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A game being played: what the player can do, and what there is to tell them. */
public final class Session {
  /** The outcome of the player's last action. */
  record Notice(String text, boolean isError) {
    static final Notice NONE = new Notice("", false);
  }

  private final Playable.Loader loader;
  private final Path saveFile;
  private final Random random;
  private Playable game;
  private Gate gate = Gate.OPEN;
  private long ticksLeft;
  private boolean rewinding;
  private double tickMillis;
  private Notice notice = Notice.NONE;

  /** Takes how many ticks to play, the file for F5 and F6, and the seed for new pieces. */
  public Session(Playable game, Playable.Loader loader, long ticks, Path saveFile, long seed) {
    this.game = game;
    this.loader = loader;
    this.saveFile = saveFile;
    ticksLeft = ticks;
    random = new Random(seed);
  }

  /** Returns the game in play. Loading replaces it. */
  public Playable game() {
    return game;
  }

  /** Sets what is asked before each tick whether it may run. */
  public void setGate(Gate gate) {
    this.gate = gate;
  }

  /** Shows a failure that an edit in the inspector may have caused, and returns whether it did. */
  boolean survives(Throwable failure) {
    if (gate.equals(Gate.OPEN) || !(failure instanceof RuntimeException)) {
      return false;
    }
    notice = new Notice("Undo your edit in the inspector: " + failure, true);
    return true;
  }

  void tick() {
    gate.pass(game, this::advance);
  }

  private void advance() {
    if (rewinding && game instanceof Rewindable past) {
      rewind(past);
    } else if (!isOver()) {
      long start = System.nanoTime();
      game.tick();
      double millis = (System.nanoTime() - start) / 1e6;
      tickMillis += (millis - tickMillis) / 20; // Smoothed, to be readable.
      ticksLeft--;
    }
  }

  /** While set, ticks run backwards. */
  void setRewinding(boolean held) {
    if (rewinding && !held) {
      notice = Notice.NONE;
    }
    rewinding = held && game instanceof Rewindable;
  }

  private void rewind(Rewindable past) {
    boolean moved = past.rewind();
    if (moved && ticksLeft < Long.MAX_VALUE) {
      ticksLeft++; // So that the game still ends on the same tick.
    }
    notice = new Notice(moved ? "Rewinding" : "The history goes back no further.", false);
  }

  void click(float x, float y) {
    if (game instanceof Horde horde) {
      horde.sendHeroTo(x, y);
    } else {
      spawnAt(x, y);
    }
  }

  void spawnAt(float x, float y) {
    if (!(game instanceof Editable pieces)) {
      return;
    }
    notice =
        pieces.spawnAt(x, y, random)
            ? Notice.NONE
            : new Notice("The arena is full. Right click to make room.", true);
  }

  void despawnAt(float x, float y) {
    if (!(game instanceof Editable pieces)) {
      return;
    }
    notice =
        pieces.despawnAt(x, y)
            ? Notice.NONE
            : new Notice("No " + pieces.pieceName() + " there.", false);
  }

  void save() {
    try {
      game.save(saveFile);
      notice =
          new Notice("Saved %,d entities to %s".formatted(game.world().size(), saveFile), false);
    } catch (SaveException failure) {
      notice = new Notice(String.valueOf(failure.getMessage()), true);
    }
  }

  void load() {
    if (Files.notExists(saveFile)) {
      notice = new Notice("There is no " + saveFile + " to load. Press F5 to save first.", true);
      return;
    }
    try {
      game = loader.load(saveFile);
      notice =
          new Notice("Loaded %,d entities from %s".formatted(game.world().size(), saveFile), false);
    } catch (SaveException failure) {
      notice = new Notice(String.valueOf(failure.getMessage()), true);
    }
  }

  boolean isOver() {
    return ticksLeft == 0 || game.isOver();
  }

  double tickMillis() {
    return tickMillis;
  }

  Notice notice() {
    return notice;
  }
}
