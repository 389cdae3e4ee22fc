package dev.lanes.ecs.inspector.edit;

import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.inspector.http.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;

/** The changes that undo and redo will make. */
final class History {
  private static final int DEPTH = 200;

  private record Entry(String label, Change change) {}

  private final Deque<Entry> undos = new ArrayDeque<>();
  private final Deque<Entry> redos = new ArrayDeque<>();
  private long revision;

  /** Returns a number that rises with each edit, undo and redo. */
  long revision() {
    return revision;
  }

  /** Counts an edit that cannot be undone. */
  void touch() {
    revision++;
  }

  void push(String label, Change inverse) {
    revision++;
    undos.push(new Entry(label, inverse));
    if (undos.size() > DEPTH) {
      undos.removeLast();
    }
    redos.clear();
  }

  /** Says that the world is no longer the one that was edited, and returns the new revision. */
  long replaced() {
    clear();
    return ++revision;
  }

  void undo() {
    move("undo", undos, redos);
  }

  void redo() {
    move("redo", redos, undos);
  }

  String undoLabel() {
    return undos.isEmpty() ? "" : undos.getFirst().label();
  }

  String redoLabel() {
    return redos.isEmpty() ? "" : redos.getFirst().label();
  }

  void clear() {
    undos.clear();
    redos.clear();
  }

  private void move(String verb, Deque<Entry> from, Deque<Entry> to) {
    if (from.isEmpty()) {
      throw Refusal.invalid("There is nothing to " + verb + ".");
    }
    Entry entry = from.pop();
    revision++;
    try {
      to.push(new Entry(entry.label(), entry.change().apply()));
    } catch (Refusal | EcsException overtaken) {
      // Keeping it would block every entry behind it.
      throw Refusal.invalid(
          "Cannot %s \"%s\", so it is skipped. %s"
              .formatted(verb, entry.label(), Refusal.plain(overtaken)));
    }
  }
}
