package dev.lanes.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * The errors that sources expect. Each is a comment on its line, {@code //! tag: part ... part},
 * giving the tag and parts of the message.
 */
final class Marks {
  private record Mark(String place, String tag, String parts) {
    boolean matches(Reported error) {
      return place.equals(error.place())
          && error.text().startsWith("[lanes:" + tag + "] ")
          && List.of(parts.split(" \\.\\.\\. ")).stream().allMatch(error.text()::contains);
    }
  }

  private record Reported(String place, String text) {
    boolean isOurs() {
      return text.startsWith("[lanes:");
    }
  }

  private Marks() {}

  /** The compiler may add errors of its own, but only in the user's files. */
  static void check(List<Source> sources, List<Diagnostic<? extends JavaFileObject>> errors) {
    List<Mark> missing = read(sources);
    assertThat(missing).as("marks").isNotEmpty();
    List<Object> wrong = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : errors) {
      String file = diagnostic.getSource() == null ? "" : diagnostic.getSource().getName();
      Reported error =
          new Reported(file + ":" + diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
      Mark mark = missing.stream().filter(m -> m.matches(error)).findFirst().orElse(null);
      boolean inUsersFile = sources.stream().anyMatch(source -> source.path().equals(file));
      if (!missing.remove(mark) && (error.isOurs() || !inUsersFile)) {
        wrong.add(error);
      }
    }
    wrong.addAll(missing);
    assertThat(wrong).as("errors with no mark, and marks with no error").isEmpty();
  }

  private static List<Mark> read(List<Source> sources) {
    List<Mark> marks = new ArrayList<>();
    for (Source source : sources) {
      List<String> lines = source.text().lines().toList();
      for (int line = 0; line < lines.size(); line++) {
        String[] comments = lines.get(line).split("//! ");
        for (int i = 1; i < comments.length; i++) {
          String[] mark = comments[i].split(":", 2);
          marks.add(new Mark(source.path() + ":" + (line + 1), mark[0], mark[1].strip()));
        }
      }
    }
    return marks;
  }
}
