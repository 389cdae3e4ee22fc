package dev.lanes.ecs.processor.read;

/** Says what is wrong with a {@code defaultValue}, and how to fix it. */
final class BadDefault extends Exception {
  private static final long serialVersionUID = 1;

  BadDefault(String message) {
    super(message);
  }
}
