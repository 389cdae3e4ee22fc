package dev.lanes.ecs.persist;

import dev.lanes.ecs.save.SaveException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows the arrays and objects of a reader or a writer, and refuses a call that would break them.
 * It also fences a codec in, so that a faulty one cannot touch its neighbours' values.
 */
public final class Nesting {
  /** The most arrays and objects that may enclose a value, in reading and writing alike. */
  public static final int MAX_DEPTH = 500;

  private static final int NO_FENCE = -1;

  private final String verb;
  private final Function<String, SaveException> errors;
  private final List<Level> levels = new ArrayList<>(List.of(new Level()));
  private Level level = levels.get(0);
  private int depth;
  private boolean named;
  private int fence = NO_FENCE;
  private int fencedValues;

  /** Takes "read" or "write". */
  public Nesting(String verb, Function<String, SaveException> errors) {
    this.verb = verb;
    this.errors = errors;
  }

  /** Refuses a value where none may come. */
  public void expectValue() throws SaveException {
    if (isSpent()) {
      throw notOneValue("more than one");
    }
    if (level.isObject && !named) {
      throw misuse("a value in an object before its name");
    }
  }

  public void value() throws SaveException {
    expectValue();
    if (depth == fence) {
      fencedValues++;
    }
    named = false;
  }

  /** Refuses a name where none may come. */
  public void expectName() throws SaveException {
    if (depth == fence || !level.isObject || named) {
      throw misuse("a name where a value belongs");
    }
  }

  public void name(String name) throws SaveException {
    expectName();
    if (!level.add(name)) {
      throw errors.apply("the key " + Wording.quote(name) + " appears twice. Remove one.");
    }
    named = true;
  }

  public void open(boolean isObject) throws SaveException {
    if (depth == MAX_DEPTH) {
      throw errors.apply(
          "arrays and objects nest more than " + MAX_DEPTH + " deep. Flatten the value.");
    }
    value();
    if (++depth == levels.size()) {
      levels.add(new Level());
    }
    level = levels.get(depth);
    level.reset(isObject);
  }

  /** Refuses the end of an array or object that is not the open one. */
  public void expectClose(boolean isObject) throws SaveException {
    if (depth == fence || level.isObject != isObject || named) {
      throw misuse("the end of an " + (isObject ? "object" : "array") + " out of turn");
    }
  }

  public void close(boolean isObject) throws SaveException {
    expectClose(isObject);
    level = levels.get(--depth);
  }

  /** Returns whether a codec has had its one value. */
  public boolean isSpent() {
    return depth == fence && fencedValues > 0;
  }

  /** Gives up on whatever is open below this depth, after an error. */
  public void unwindTo(int outerDepth) {
    depth = outerDepth;
    level = levels.get(depth);
    named = false;
    fence = NO_FENCE;
  }

  void beginCodec() {
    fence = depth;
    fencedValues = 0;
  }

  void endCodec() throws SaveException {
    if (!isSpent()) {
      throw notOneValue(depth == fence ? "none" : "an array or object without its end");
    }
    fence = NO_FENCE;
  }

  private SaveException notOneValue(String found) {
    return errors.apply(
        "a codec must "
            + verb
            + " exactly one value, but this one tried to "
            + verb
            + " "
            + found
            + ". Several values go in one array or object, from its begin to its end.");
  }

  private SaveException misuse(String found) {
    return errors.apply("its codec tried to " + verb + " " + found + ". Correct the codec.");
  }

  /** An open array or object. Most objects have few keys, and those need no hash set. */
  private static final class Level {
    private final String[] firstKeys = new String[16];
    private @Nullable Set<String> laterKeys;
    private int count;
    private boolean isObject;

    void reset(boolean object) {
      isObject = object;
      count = 0;
      laterKeys = null;
    }

    boolean add(String key) {
      int hash = key.hashCode();
      for (int i = 0; i < count; i++) {
        if (firstKeys[i].hashCode() == hash && firstKeys[i].equals(key)) {
          return false;
        }
      }
      if (count < firstKeys.length) {
        firstKeys[count++] = key;
        return true;
      }
      if (laterKeys == null) {
        laterKeys = new HashSet<>();
      }
      return laterKeys.add(key);
    }
  }
}
