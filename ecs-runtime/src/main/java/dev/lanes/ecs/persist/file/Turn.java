package dev.lanes.ecs.persist.file;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** One save's place among the saves to a path, so that a slow one never replaces a later one. */
public final class Turn {
  /** Each line holds its key, so an entry lasts as long as some save to its path does. */
  private static final Map<Path, WeakReference<Line>> LINES = new WeakHashMap<>();

  private final Line line;
  private final long number;

  private Turn(Line line) {
    this.line = line;
    number = line.taken.incrementAndGet();
  }

  public static Turn take(Path path) {
    Path key = SafeFile.identity(path);
    synchronized (LINES) {
      WeakReference<Line> known = LINES.get(key);
      Line line = known == null ? null : known.get();
      if (line == null) {
        line = new Line(key, new AtomicLong(), new AtomicLong());
        // Or the map would keep its old key, which nothing holds.
        LINES.remove(key);
        LINES.put(key, new WeakReference<>(line));
      }
      return new Turn(line);
    }
  }

  /** Runs the rename and returns true, unless a later save has run its own. */
  public boolean pass(SafeFile.Step rename) throws IOException {
    synchronized (line) {
      if (line.passed.get() > number) {
        return false;
      }
      rename.run();
      line.passed.set(number);
      return true;
    }
  }

  private record Line(Path key, AtomicLong taken, AtomicLong passed) {}
}
