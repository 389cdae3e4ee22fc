import dev.lanes.ecs.annotations.ForEach;

final class Pump {
  private static final int RATE = 2 * Engine.THIRST;

  @ForEach(vectorised = true)
  static void fill(FuelRef fuel) {
    fuel.setLitres(fuel.litres() + RATE);
  }

  @ForEach(vectorised = true)
  static void drain(FuelRef fuel) {
    fuel.set(new Fuel(fuel.litres() - 1));
  }
}
