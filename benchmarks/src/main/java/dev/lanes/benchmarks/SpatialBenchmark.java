package dev.lanes.benchmarks;

import dev.lanes.ecs.Neighbours;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.SpatialIndex;
import dev.lanes.ecs.World;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Moves every entity, rebuilds a grid, and counts each entity's neighbours. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields
public class SpatialBenchmark extends Settings {
  private static final float RADIUS = 10;

  @Param("20000")
  int entities;

  private Query all;
  private PositionPool positions;
  private SpatialIndex index;
  private float step = 1;

  // The hand-written grid: a counting sort over a fixed square, with a margin of one cell.
  private int side;
  private int[] starts;
  private int[] cells;
  private int[] ids;
  private float[] xs;
  private float[] ys;

  @Setup
  public void populate() {
    // About one entity to a cell.
    side = (int) Math.sqrt(entities) + 4;
    World world = BenchSchema.newWorld();
    Random random = new Random(1);
    for (int n = 0; n < entities; n++) {
      world.spawn(
          new Position(
              RADIUS * random.nextFloat(1, side - 2), RADIUS * random.nextFloat(1, side - 2)));
    }
    world.update();
    all = world.query(Position.class);
    positions = PositionPool.of(all.archetypes().get(0));
    index = SpatialIndex.of(RADIUS, PositionPool.x(all), PositionPool.y(all));
    starts = new int[side * side + 2];
    cells = new int[entities];
    ids = new int[entities];
    xs = new float[entities];
    ys = new float[entities];
  }

  @Benchmark
  public long indexed() {
    move();
    index.refresh();
    long sum = 0;
    for (int n = 0; n < entities; n++) {
      for (Neighbours near = index.within(positions.x()[n], positions.y()[n], RADIUS);
          near.next(); ) {
        sum += (int) near.entityBits();
      }
    }
    return sum;
  }

  @Benchmark
  public long handWritten() {
    move();
    rebuild();
    long sum = 0;
    for (int n = 0; n < entities; n++) {
      float x = positions.x()[n];
      float y = positions.y()[n];
      for (int cell = cells[n] - side; cell <= cells[n] + side; cell += side) {
        for (int at = starts[cell - 1]; at < starts[cell + 2]; at++) {
          float dx = xs[at] - x;
          float dy = ys[at] - y;
          sum += dx * dx + dy * dy <= RADIUS * RADIUS ? ids[at] : 0;
        }
      }
    }
    return sum;
  }

  private void move() {
    float[] x = positions.x();
    for (int n = 0; n < entities; n++) {
      x[n] += step;
    }
    step = -step;
  }

  private void rebuild() {
    float[] x = positions.x();
    float[] y = positions.y();
    Arrays.fill(starts, 0);
    for (int n = 0; n < entities; n++) {
      cells[n] = ((int) (y[n] / RADIUS)) * side + (int) (x[n] / RADIUS);
      starts[cells[n] + 2]++;
    }
    for (int cell = 2; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    for (int n = 0; n < entities; n++) {
      int at = starts[cells[n] + 1]++;
      ids[at] = n;
      xs[at] = x[n];
      ys[at] = y[n];
    }
  }
}
