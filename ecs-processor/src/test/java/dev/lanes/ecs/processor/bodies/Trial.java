package dev.lanes.ecs.processor.bodies;

import dev.lanes.ecs.Archetype;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Kernels;
import dev.lanes.ecs.World;
import dev.lanes.ecs.processor.bodies.Struct.Member;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One call of a body on a new world. The body and the flavour decide all that is in the world. */
final class Trial {
  private static final List<Integer> LARGE = List.of(32, 33, 47, 63, 64, 65, 100, 129, 257);
  private static final List<Integer> SMALL = List.of(0, 1, 7, 31);

  /** Split among two threads, this still leaves each stretch enough rows for a kernel. */
  private static final int ROWS_TO_SPLIT = 1201;

  /** Only this many effects look at the whole world, which is slow. */
  private static final int EFFECTS_THAT_LOOK = 24;

  private final Program program;
  private final Body body;
  private final Flavour flavour;
  private final Dice dice;
  private final World world;
  private final List<String> log = new ArrayList<>();

  private Trial(Program program, Body body, Flavour flavour) throws ReflectiveOperationException {
    this.program = program;
    this.body = body;
    this.flavour = flavour;
    dice = new Dice(~(body.seed() * Flavour.values().length + flavour.ordinal()));
    world = program.newWorld();
  }

  static Outcome run(Program program, Body body, Flavour flavour, Kernels.Mode mode, int threads)
      throws ReflectiveOperationException {
    return new Trial(program, body, flavour).call(mode, threads);
  }

  private Outcome call(Kernels.Mode mode, int threads) throws ReflectiveOperationException {
    spawn();
    fill();
    world.setThreads(threads);
    // Sometimes nothing has asked for changes yet.
    if (dice.percent(90)) {
      changedRows();
    }
    Method system = program.system(body.className(), "run");
    List<Object> arguments = arguments(system);
    String given =
        arguments.stream().skip(1).map(a -> a instanceof Consumer ? "log" : a).toList()
            + " and "
            + singleton();
    List<Table> before = tables();
    Throwable thrown = null;
    Kernels.setMode(mode);
    try {
      system.invoke(null, arguments.toArray());
    } catch (InvocationTargetException failure) {
      thrown = failure.getCause();
    } finally {
      Kernels.setMode(Kernels.Mode.OFF);
    }
    List<Table> after = tables();
    List<String> changed = changedRows();
    world.update();
    return new Outcome(given, before, thrown, after, singleton(), changed, log, tables());
  }

  private void spawn() {
    int archetypes = dice.between(1, 3);
    int presence = dice.percent(35) ? 100 : 55;
    List<Integer> tags = dice.shuffled(List.of(0, 1, 2, 3));
    for (int i = 0; i < archetypes + (body.optional().isEmpty() ? 0 : 1); i++) {
      List<Struct> structs = new ArrayList<>(body.required());
      body.optional().stream().filter(struct -> dice.percent(presence)).forEach(structs::add);
      for (int bit = 0; bit < Components.TAGS.size(); bit++) {
        if ((tags.get(i) >> bit & 1) != 0) {
          structs.add(Components.TAGS.get(bit));
        }
      }
      Class<?>[] types = structs.stream().map(s -> program.type(s.name())).toArray(Class<?>[]::new);
      boolean isSmall = i > 0 && flavour != Flavour.RUNS && dice.percent(40);
      int rows = i == 0 && body.isParallel() ? ROWS_TO_SPLIT : dice.pick(isSmall ? SMALL : LARGE);
      for (int row = 0; row < rows; row++) {
        world.spawnDefaults(types);
      }
      // One more comes and goes, so that an archetype of no rows exists.
      Entity extra = world.spawnDefaults(types);
      world.update();
      world.despawn(extra);
    }
    world.update();
  }

  private void fill() throws ReflectiveOperationException {
    for (Archetype archetype : world.query().archetypes()) {
      for (Lane lane : program.lanes(archetype)) {
        lane.fill(archetype, flavour.lane(lane.field(), dice));
      }
    }
    world.setSingleton(program.record(Components.SETTINGS, this::uniform));
  }

  /** One awkward value here reaches every row, and could hide theirs. So half are tame. */
  private Number uniform(Member field) {
    return (dice.percent(50) ? Flavour.TAME : flavour).lane(field, dice).get();
  }

  private List<Object> arguments(Method system) {
    List<Object> arguments = new ArrayList<>(List.of(world));
    for (Class<?> parameter : Stream.of(system.getParameterTypes()).skip(1).toList()) {
      if (parameter == Consumer.class) {
        arguments.add((Consumer<Object>) this::log);
      } else {
        Type type = Type.named(parameter.getSimpleName());
        arguments.add(program.box(type, uniform(Member.of(type))));
      }
    }
    return arguments;
  }

  /** An effect must find the rows before its own written, and those after it not yet. */
  private void log(Object value) {
    boolean looks = log.size() < EFFECTS_THAT_LOOK;
    log.add(value + (looks ? " with lanes " + tables().stream().map(Table::hash).toList() : ""));
  }

  private List<String> changedRows() throws ReflectiveOperationException {
    List<String> rows = new ArrayList<>();
    for (List<Struct> structs : List.of(body.required(), body.optional())) {
      for (Struct struct : structs.stream().filter(Struct::isTracked).toList()) {
        Consumer<Object> seen = entity -> rows.add(struct.name() + " of " + entity);
        program.system("Watch", "see" + struct.name()).invoke(null, world, seen);
      }
    }
    return rows;
  }

  private String singleton() {
    return world.singleton(program.type("Settings").asSubclass(Record.class)).toString();
  }

  private List<Table> tables() {
    return Table.allOf(world, program);
  }
}
