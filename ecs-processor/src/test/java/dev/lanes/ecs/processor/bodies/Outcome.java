package dev.lanes.ecs.processor.bodies;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * All that can be seen of one call of a system.
 *
 * @param given the arguments and the singleton before the call
 * @param updated the tables once the queued structural changes have been applied
 */
record Outcome(
    String given,
    List<Table> before,
    Throwable thrown,
    List<Table> after,
    String singleton,
    List<String> changed,
    List<String> log,
    List<Table> updated) {
  /** Describes how the kernel's outcome first differs from this one, the scalar loop's. */
  Optional<String> difference(Outcome kernel) {
    return tables("lanes", before, after, kernel.after)
        .or(() -> isSameFailure(kernel.thrown) ? Optional.empty() : Optional.of("exception"))
        .or(() -> lists("singleton", List.of(singleton), List.of(kernel.singleton)))
        .or(() -> lists("effects", log, kernel.log))
        .or(() -> lists("change marks", changed, kernel.changed))
        .or(() -> tables("structural changes", null, updated, kernel.updated))
        .map(text -> text + "\n  given:  " + given + failures(kernel));
  }

  boolean wroteAnything() {
    return tables("", null, before, after).isPresent();
  }

  private String failures(Outcome kernel) {
    return thrown == null && kernel.thrown == null
        ? ""
        : "\n  scalar threw " + thrown + "\n  kernel threw " + kernel.thrown;
  }

  private boolean isSameFailure(Throwable other) {
    if (thrown == null || other == null) {
      return thrown == other;
    }
    // Hot code may throw a shared exception, which has neither a trace nor a message.
    boolean hasMessages =
        !(thrown instanceof NullPointerException)
            && thrown.getStackTrace().length > 0
            && other.getStackTrace().length > 0;
    return thrown.getClass() == other.getClass()
        && (!hasMessages || Objects.equals(thrown.getMessage(), other.getMessage()));
  }

  private static Optional<String> tables(
      String what, List<Table> inputs, List<Table> scalar, List<Table> kernel) {
    Optional<String> sizes = lists(what, titles(scalar), titles(kernel));
    for (int i = 0; sizes.isEmpty() && i < scalar.size(); i++) {
      int row = scalar.get(i).firstDifference(kernel.get(i));
      if (row >= 0) {
        String input = inputs == null ? "" : "\n  input:  " + inputs.get(i).show(row);
        return both(
            what + ", row " + row + " in " + scalar.get(i).title() + input,
            scalar.get(i).show(row),
            kernel.get(i).show(row));
      }
    }
    return sizes;
  }

  private static List<String> titles(List<Table> tables) {
    return tables.stream().map(Table::title).toList();
  }

  private static Optional<String> lists(String what, List<String> scalar, List<String> kernel) {
    for (int i = 0; i < Math.max(scalar.size(), kernel.size()); i++) {
      String one = i < scalar.size() ? scalar.get(i) : "no more";
      String other = i < kernel.size() ? kernel.get(i) : "no more";
      if (!one.equals(other)) {
        return both(what + ", item " + i, one, other);
      }
    }
    return Optional.empty();
  }

  private static Optional<String> both(String what, String scalar, String kernel) {
    return Optional.of(what + "\n  scalar: " + scalar + "\n  kernel: " + kernel);
  }
}
