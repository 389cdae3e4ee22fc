package weather;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.LoopPath;
import dev.lanes.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import stats.Health;
import stats.Season;

/**
 * Runs each system on a world of its own, and prints its name, a checksum and its path. Each is in
 * its own file, so that one build can take many edits and none makes up for another that it missed.
 */
public final class Forecast {
  private static final int ROWS = 1003;
  private static final int PATIENCE = 1000;

  private Forecast() {}

  public static void main(String[] args) {
    if (List.of(args).contains("--warm-up")) {
      warmUp();
      return;
    }
    print("Drift", DriftSystems::run);
    print("Fog", FogSystems::run);
    print("Frost", FrostSystems::run);
    print("Hail", HailSystems::run);
    print("Rain", RainSystems::run);
    print("River", RiverSystems::run);
    print("Snow", world -> SnowSystems.run(world, Season.WINTER));
    print("Storm", StormSystems::run);
    print("Sun", SunSystems::run);
    print("Wind", WindSystems::run);
  }

  private static void warmUp() {
    int checksum = checksum(SunSystems::run);
    Kernels.warmUp();
    // The scalar loop has some turns, to be timed.
    for (int i = 0; i < PATIENCE && path("Sun") != LoopPath.KERNEL; i++) {
      checksum = checksum(SunSystems::run);
    }
    System.out.println("Sun " + checksum + " " + path("Sun"));
  }

  private static void print(String name, Consumer<World> system) {
    System.out.println(name + " " + checksum(system) + " " + path(name));
  }

  private static LoopPath path(String name) {
    return Kernels.paths().getOrDefault(name + ".run", LoopPath.SCALAR);
  }

  private static int checksum(Consumer<World> system) {
    World world = WeatherSchema.newWorld();
    List<Entity> places = new ArrayList<>();
    for (int i = 0; i < ROWS; i++) {
      places.add(
          world.spawn(
              new Air(i % 47, i % 101),
              new Cover(i % 3 == 0 ? Sky.GREY : Sky.CLEAR),
              new Front(new Spot(i % 89, 1)),
              new Gust(i % 83),
              new Health(100)));
    }
    world.update();
    system.accept(world);

    // Not through records that gain constructors, which would mend what a stale kernel wrote.
    StringBuilder state = new StringBuilder();
    for (Entity place : places) {
      state.append(world.get(place, Air.class)).append(world.get(place, Cover.class));
      state.append(world.get(place, Health.class));
      state.append(FrontAccess.of(world).centreX(place)).append(GustAccess.of(world).speed(place));
    }
    return state.toString().hashCode();
  }
}
