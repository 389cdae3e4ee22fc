package dev.lanes.ecs.inspector.http;

import java.util.Objects;

/** A request that will not be carried out. The page shows its message. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  /** Takes the HTTP status. */
  public Refusal(int status, String message) {
    super(message);
    this.status = status;
  }

  /** Refuses a request that the page would never send. */
  public static Refusal malformed(String message) {
    return new Refusal(400, message);
  }

  /** Refuses what the world, or the schema, does not allow. */
  public static Refusal invalid(String message) {
    return new Refusal(422, message);
  }

  /** Returns the HTTP status. */
  public int status() {
    return status;
  }

  /** Refuses with a message that was written for programmers, less what it says of calls. */
  public static Refusal of(Throwable failure) {
    return invalid(plain(failure));
  }

  /** Returns a failure's message in the page's terms. */
  public static String plain(Throwable failure) {
    return Objects.toString(failure.getMessage(), failure.toString())
        .replaceAll("Entity\\[(\\d+v\\d+)]", "$1")
        .replaceAll(",? (and|or) call \\w+\\(\\)[^.]*", "")
        .replaceAll(" (Call|Check) (\\w+\\(\\)|try\\w+|put|has|isAlive)[^.]*\\.", "");
  }

  /** Drops a request that has waited so long that the user may no longer want it. */
  public static Refusal late() {
    return new Refusal(
        503,
        "The game isn't calling poll(), so that was dropped. It may be loading or stopped at a"
            + " breakpoint.");
  }
}
