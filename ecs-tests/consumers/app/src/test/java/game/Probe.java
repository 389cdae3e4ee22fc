package game;

import dev.lanes.ecs.annotations.Schema;

/** A schema among the tests, of a component in the main source. */
@Schema(components = Position.class)
final class Probe {
  private Probe() {}

  public static void main(String[] args) {
    System.out.println(ProbeSchema.newWorld().schema());
  }
}
