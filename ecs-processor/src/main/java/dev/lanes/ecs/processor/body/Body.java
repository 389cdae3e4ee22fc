package dev.lanes.ecs.processor.body;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A system's method, with the helpers that it calls.
 *
 * @param enums those from other files, whose constants could change without it being compiled again
 * @param objection why it was left unread, if it was
 */
public record Body(Expr.Routine routine, List<Type.Enumeration> enums, @Nullable String objection) {
  /** Stands for a method that is written in Kotlin. */
  public static Body ofKotlin() {
    return unread(0, "it is in Kotlin, and a kernel is made only from Java");
  }

  static Body unread(long line, String objection) {
    Expr.Region nothing = new Expr.Region(Type.Simple.VOID, new Expr.Label(), Expr.NOTHING, line);
    return new Body(new Expr.Routine(List.of(), nothing), List.of(), objection);
  }

  /** Returns the line on which the method's body starts. */
  public long line() {
    return routine.body().line();
  }
}
