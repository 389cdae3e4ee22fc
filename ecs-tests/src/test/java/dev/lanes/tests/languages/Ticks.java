package dev.lanes.tests.languages;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.tests.languages.Arena.Body;
import dev.lanes.tests.languages.Arena.Clock;
import dev.lanes.tests.languages.Arena.Frozen;
import dev.lanes.tests.languages.Arena.Mood;
import dev.lanes.tests.languages.Arena.Scalars;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The game that {@code ticks.ts} and {@code ticks.rs} also play. Change all three together. */
record Ticks(FixedWorld world) {
  static final int SLOTS = 21;

  private static final Mood[] MOODS = {null, Mood.CALM, Mood.ON_EDGE, Mood.ANGRY};

  void tick() {
    for (Entity entity : List.copyOf(world.entities())) {
      int roll = roll();
      switch ((roll >>> 8) % 10) {
        case 0 -> world.despawn(entity);
        case 1 -> toggle(entity, Scalars.class);
        case 2 -> toggle(entity, Body.class);
        case 3 -> toggle(entity, Frozen.class);
        default -> write(entity, roll);
      }
      world.update();
    }
    for (int left = (roll() >>> 8) % 5; left > 0 && world.size() < SLOTS; left--) {
      spawn();
    }
    Clock clock = world.singleton(Clock.class);
    short[] scores = clock.scores();
    scores[world.size() % 3]++;
    world.setSingleton(new Clock(clock.tick() + 1, clock.seed(), scores));
  }

  /** Fills the world, and reuses one slot until its generation wraps. */
  void wrap() {
    while (world.size() < SLOTS) {
      spawn();
    }
    Entity entity = world.entities().get(SLOTS - 1);
    do {
      world.despawn(entity);
      world.update();
      entity = spawn();
    } while (entity.generation() != 1);
  }

  /** Returns every value, in the lines that {@code ticks.ts} prints. */
  List<String> describe() {
    Clock clock = world.singleton(Clock.class);
    short[] scores = clock.scores();
    List<String> lines = new ArrayList<>();
    lines.add(line(world.size(), clock.tick(), clock.seed(), scores[0], scores[1], scores[2]));
    for (Entity entity : world.entities()) {
      lines.add(line("entity", reference(entity), world.has(entity, Frozen.class)));
      if (world.has(entity, Scalars.class)) {
        Scalars s = world.get(entity, Scalars.class);
        lines.add(line(s.flag(), s.int8(), s.int16(), s.int32(), s.int64(), s.uint8(), s.uint16()));
        lines.add(
            line(
                s.uint32(), bits(s.float32()), bits(s.float64()), s.mood(), reference(s.target())));
      }
      if (world.has(entity, Body.class)) {
        Body body = world.get(entity, Body.class);
        lines.add(line(bits(body.centre().x()), bits(body.centre().y())));
        for (int i = 0; i < 2; i++) {
          for (int j = 0; j < 3; j++) {
            lines.add(line(bits(body.pose()[i][j]), bits(body.corners()[i].y()), body.moods()[j]));
          }
        }
      }
    }
    return lines;
  }

  private Entity spawn() {
    Entity entity = world.spawn();
    world.update();
    return entity;
  }

  private int roll() {
    Clock clock = world.singleton(Clock.class);
    int roll = (int) clock.seed() * 1664525 + 1013904223;
    world.setSingleton(new Clock(clock.tick(), Integer.toUnsignedLong(roll), clock.scores()));
    return roll;
  }

  private void toggle(Entity entity, Class<? extends Record> component) {
    if (world.has(entity, component)) {
      world.remove(entity, component);
    } else {
      world.addDefault(entity, component);
    }
  }

  private void write(Entity entity, int roll) {
    int pick = roll >>> 16;
    boolean isNan = pick % 5 == 0;
    if (world.has(entity, Scalars.class)) {
      Scalars old = world.get(entity, Scalars.class);
      world.set(
          entity,
          new Scalars(
              !old.flag(),
              old.int64() * 31 + roll,
              (byte) roll,
              (short) roll,
              roll,
              roll & 0xFF,
              roll & 0xFFFF,
              Integer.toUnsignedLong(roll),
              isNan ? Float.intBitsToFloat(0xFFC00001) : (float) (roll / 3.0),
              isNan ? Double.longBitsToDouble(0xFFF8000000000001L) : roll / 7.0,
              MOODS[pick % 4],
              pick % 3 == 0 ? null : world.entities().get(0)));
    }
    if (world.has(entity, Body.class)) {
      Arena_BodyAccess body = Arena_BodyAccess.of(world);
      body.setCentreX(entity, body.centreX(entity) + body.centreY(entity));
      body.setPose(entity, pick % 2, pick % 3, pick);
      body.setCornersY(entity, pick % 2, -pick);
      body.setMoods(entity, pick % 3, MOODS[pick % 4]);
    }
  }

  private static long reference(Entity entity) {
    return entity == null ? 0 : (long) entity.generation() << 16 | entity.index();
  }

  private static long bits(double value) {
    return Double.doubleToLongBits(value);
  }

  private static String line(Object... values) {
    return Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" "));
  }
}
