package dev.lanes.ecs.save;

import java.io.IOException;

/** A file that cannot be used, or a value that cannot be saved. The message says where and why. */
public class SaveException extends IOException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with this message. */
  public SaveException(String message) {
    super(message);
  }

  /** Makes an exception with this message and cause. */
  public SaveException(String message, Throwable cause) {
    super(message, cause);
  }
}
