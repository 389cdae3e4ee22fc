package dev.lanes.ecs.state.value;

import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.state.Wording;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows the arrays and objects of one value as it is read or written, and refuses a call that
 * would break them.
 */
final class Nesting {
  private final String actor;
  private final String verb;
  private final Function<String, SaveException> errors;
  private final Level root = new Level(null, false, 0);
  private Level level = root;
  private int depth;
  private boolean named;

  /** Takes "codec" or "migration", and "read" or "write". */
  Nesting(String actor, String verb, Function<String, SaveException> errors) {
    this.actor = actor;
    this.verb = verb;
    this.errors = errors;
  }

  int depth() {
    return depth;
  }

  boolean isInObject() {
    return level.isObject;
  }

  /** Returns whether the open object's next item is a name. */
  boolean awaitsName() {
    return level.isObject && !named;
  }

  /** Returns the values so far in the open array or object. */
  int count() {
    return level.count;
  }

  /** Returns the number that was given to {@link #open}. */
  int mark() {
    return level.mark;
  }

  /** Returns whether the one value is complete. */
  boolean isSpent() {
    return depth == 0 && root.count > 0;
  }

  /** Refuses a value where none may come. */
  void expectValue() throws SaveException {
    if (isSpent()) {
      throw notOneValue("more than one");
    }
    if (awaitsName()) {
      throw misuse("a value in an object before its name");
    }
  }

  void value() throws SaveException {
    expectValue();
    level.count++;
    named = false;
  }

  /** Refuses a name where none may come. */
  void expectName() throws SaveException {
    if (!awaitsName()) {
      throw misuse("a name where a value belongs");
    }
  }

  void name(String name) throws SaveException {
    expectName();
    if (!level.keys.add(name)) {
      throw errors.apply(Wording.repeated(name));
    }
    named = true;
  }

  void open(boolean isObject, int mark) throws SaveException {
    value();
    level = new Level(level, isObject, mark);
    depth++;
  }

  /** Refuses the end of an array or object that is not the open one. */
  void expectClose(boolean isObject) throws SaveException {
    if (depth == 0 || level.isObject != isObject || named) {
      throw misuse("the end of an " + (isObject ? "object" : "array") + " out of turn");
    }
  }

  void close() {
    level = Objects.requireNonNull(level.outer);
    depth--;
  }

  /** Refuses anything but one whole value so far. */
  void expectSpent() throws SaveException {
    if (!isSpent()) {
      throw notOneValue(depth == 0 ? "none" : "an array or object without its end");
    }
  }

  private SaveException notOneValue(String found) {
    return errors.apply(
        "a %s must %s exactly one value, but this one tried to %s %s."
                .formatted(actor, verb, verb, found)
            + " Several values go in one array or object, from its begin to its end.");
  }

  private SaveException misuse(String found) {
    return errors.apply(
        "a %s tried to %s %s. Correct the %s.".formatted(actor, verb, found, actor));
  }

  private static final class Level {
    private final @Nullable Level outer;
    private final boolean isObject;
    private final int mark;
    private final Set<String> keys;
    private int count;

    Level(@Nullable Level outer, boolean isObject, int mark) {
      this.outer = outer;
      this.isObject = isObject;
      this.mark = mark;
      keys = isObject ? new HashSet<>() : Set.of();
    }
  }
}
