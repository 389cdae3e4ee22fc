package dev.lanes.ecs;

/** A refused call. The message names the cause and the remedy, and the call changed nothing. */
public class EcsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with this message. */
  public EcsException(String message) {
    super(message);
  }

  /** Makes an exception with this message and cause. */
  public EcsException(String message, Throwable cause) {
    super(message, cause);
  }
}
