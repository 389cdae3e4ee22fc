package dev.lanes.ecs.processor.body;

/**
 * What a kernel cannot do.
 *
 * @param line in the system's source file, or 0 if there is none
 * @param reason a clause such as "it calls Math.sin, which ..."
 */
public record Obstacle(long line, String reason) {
  @Override
  public String toString() {
    return line == 0 ? reason : "line " + line + ": " + reason;
  }
}
