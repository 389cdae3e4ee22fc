package dev.lanes.ecs.inspector.http;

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
}
