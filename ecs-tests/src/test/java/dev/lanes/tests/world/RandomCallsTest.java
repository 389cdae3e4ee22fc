package dev.lanes.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Query;
import dev.lanes.ecs.World;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveException;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

class RandomCallsTest {
  private static final List<Class<? extends Record>> TYPES =
      List.of(Position.class, Motion.class, Health.class, Label.class, Frozen.class);

  private static final List<Class<? extends Record>> FIXED_TYPES =
      List.of(Position.class, Motion.class, Health.class, FixedGame.Mood.class, Frozen.class);
  private static final List<Class<? extends Record>> RELATIONS =
      List.of(Ties.ChildOf.class, Ties.Likes.class, Ties.Needs.class);

  enum Kind {
    RELATE,
    TRY_RELATE,
    UNRELATE,
    SET_SINGLETON,
    SPAWN,
    DESPAWN,
    TRY_DESPAWN,
    ADD,
    TRY_ADD,
    REMOVE,
    TRY_REMOVE,
    SET,
    SYSTEM,
    QUERY,
    UPDATE
  }

  /** The numbers pick an entity, components and values, so that a failure shrinks. */
  record Call(Kind kind, int entity, int choice, int value) {}

  @Provide
  Arbitrary<List<Call>> calls() {
    Arbitrary<Kind> kinds =
        Arbitraries.frequencyOf(
            Tuple.of(5, Arbitraries.of(Kind.class)),
            Tuple.of(1, Arbitraries.of(Kind.SPAWN, Kind.UPDATE)),
            Tuple.of(2, Arbitraries.of(Kind.SPAWN, Kind.TRY_RELATE)));
    Arbitrary<Integer> numbers = Arbitraries.integers().between(0, 32_767);
    return Combinators.combine(kinds, numbers, numbers, numbers)
        .as(Call::new)
        .list()
        .ofMinSize(50)
        .ofMaxSize(300);
  }

  @Property(seed = "2026", tries = 200)
  void aWorldAgreesWithTheNaiveOneAfterEveryCall(@ForAll("calls") List<Call> calls) {
    Run run = new Run(GameSchema.newWorld());
    Mirror mirror = calls.size() % 4 == 0 ? null : new Mirror(run.world);
    for (Call call : calls) {
      run.apply(call);
      run.compare();
      if (call.kind() == Kind.UPDATE || call.kind() == Kind.QUERY) {
        run.compareEdges();
      }
      if (mirror != null) {
        assertThat(mirror.facts.equals(run.naive.facts(RELATIONS))).isTrue();
      }
    }
  }

  @Property(seed = "2029", tries = 200)
  void aFixedWorldAgreesWithTheNaiveOneAfterEveryCall(@ForAll("calls") List<Call> calls) {
    FixedWorld world = FixedGameSchema.newFixedWorld();
    Run run = new Run(world);
    Mirror mirror = calls.size() % 4 == 0 ? null : new Mirror(world);
    for (Call call : calls) {
      run.apply(call);
      run.compare();
      if (mirror != null) {
        assertThat(mirror.facts.equals(run.naive.facts(List.of()))).isTrue();
      }
      if (call.kind() == Kind.UPDATE) {
        // Which also checks that every byte with no meaning is zero.
        FixedWorld copy = FixedGameSchema.wrapFixedWorld(ByteBuffer.wrap(world.toBytes()));
        assertThat(FixedWorld.from(copy.toWorld()).toBytes()).isEqualTo(world.toBytes());
      }
    }
  }

  @Property(seed = "2028", tries = 100)
  void aLoadedWorldCarriesOnAsTheNaiveOneDoes(
      @ForAll("calls") List<Call> calls, @ForAll boolean json) throws SaveException {
    Run run = new Run(GameSchema.newWorld());
    Run twin = new Run(GameSchema.newWorld());
    for (Call call : calls) {
      run.apply(call);
      twin.apply(call);
      if (call.kind() == Kind.UPDATE) {
        Saves.restore(
            run.world, Saves.toBytes(run.world, json ? SaveOption.json() : SaveOption.binary()));
        run.compareEdges();
        assertThat(Saves.toBytes(run.world)).isEqualTo(Saves.toBytes(twin.world));
      }
    }
    run.compare();
  }

  @Property(seed = "2027", tries = 50)
  void theSameCallsGiveTheSameHandlesAndRowsWhateverArchetypesCameBefore(
      @ForAll("calls") List<Call> calls) {
    Run plain = new Run(GameSchema.newWorld());
    Run mispredicted = new Run(QueryTest_ReversedSchema.newWorld());
    Entity scout = plain.world.spawn();
    mispredicted.world.spawn();
    for (int type = TYPES.size() - 1; type >= 0; type--) {
      mispredicted.world.add(scout, mispredicted.value(type, 0));
    }
    for (Run run : List.of(plain, mispredicted)) {
      run.world.despawn(scout);
      run.world.update();
      calls.forEach(run::apply);
    }

    assertThat(mispredicted.issued).isEqualTo(plain.issued);
    assertThat(mispredicted.world.query().entities()).isEqualTo(plain.world.query().entities());
  }

  /** Motion holds an array, so its own equals won't do. */
  private static Object comparable(Record value) {
    return value instanceof Motion motion ? Arrays.toString(motion.velocity()) : value;
  }

  private static BitSet chosen(int bits) {
    return BitSet.valueOf(new long[] {bits & 31});
  }

  private static boolean succeeds(Runnable call) {
    try {
      call.run();
      return true;
    } catch (EcsException refused) {
      return false;
    }
  }

  private static final class Run {
    final AnyWorld world;
    final List<Class<? extends Record>> types;
    final NaiveWorld naive = new NaiveWorld();
    final List<Entity> issued = new ArrayList<>();

    Run(AnyWorld world) {
      this.world = world;
      types = world instanceof World ? TYPES : FIXED_TYPES;
    }

    Record value(int type, int n) {
      return switch (type) {
        case 0 -> new Position(n, -n);
        case 1 -> new Motion(new float[] {n, n + 1});
        case 2 -> new Health(n);
        case 3 ->
            world instanceof World
                ? new Label(n % 4 == 0 ? null : "#" + n)
                : new FixedGame.Mood(n % 4 == 0 ? null : Thread.State.values()[n % 5], n);
        default -> new Frozen();
      };
    }

    List<Class<?>> types(int bits) {
      return chosen(bits).stream().<Class<?>>mapToObj(types::get).toList();
    }

    void apply(Call call) {
      Entity entity = pick(call.entity());
      Record value = value(call.choice() % TYPES.size(), call.value());
      Class<? extends Record> type = value.getClass();
      switch (call.kind()) {
        case SPAWN -> spawn(call);
        case DESPAWN ->
            assertThat(succeeds(() -> world.despawn(entity))).isEqualTo(naive.despawn(entity));
        case TRY_DESPAWN ->
            assertThat(world.tryDespawn(entity)).isEqualTo(naive.tryDespawn(entity));
        case ADD ->
            assertThat(succeeds(() -> world.add(entity, value)))
                .isEqualTo(naive.add(entity, value));
        case TRY_ADD -> assertThat(world.tryAdd(entity, value)).isEqualTo(naive.add(entity, value));
        case REMOVE ->
            assertThat(succeeds(() -> world.remove(entity, type)))
                .isEqualTo(naive.remove(entity, type));
        case TRY_REMOVE ->
            assertThat(world.tryRemove(entity, type)).isEqualTo(naive.remove(entity, type));
        case SET ->
            assertThat(succeeds(() -> world.set(entity, value)))
                .isEqualTo(naive.set(entity, value));
        case RELATE, TRY_RELATE, UNRELATE -> changeEdge(call, entity, pick(call.value()));
        case SET_SINGLETON -> {
          naive.score = new Ties.Score(call.value());
          world.setSingleton(naive.score);
        }
        case SYSTEM -> move();
        case QUERY -> query(call);
        case UPDATE -> {
          world.update();
          naive.update();
        }
      }
    }

    /** Mostly recent entities, so that calls meet within a tick; and stale ones too. */
    Entity pick(int number) {
      int reach = number % 3 == 0 ? issued.size() : Math.min(4, issued.size());
      return reach == 0 ? null : issued.get(issued.size() - 1 - number % reach);
    }

    void changeEdge(Call call, Entity source, Entity target) {
      if (!(this.world instanceof World world)) {
        return;
      }
      Record payload =
          List.of(new Ties.ChildOf(), new Ties.Likes(call.choice()), new Ties.Needs(call.choice()))
              .get(call.choice() % 3);
      if (call.kind() == Kind.UNRELATE) {
        assertThat(succeeds(() -> world.unrelate(source, payload.getClass(), target)))
            .isEqualTo(
                naive.isAlive(source) && naive.edges.unrelate(source, payload.getClass(), target));
      } else {
        boolean related =
            call.kind() == Kind.RELATE
                ? succeeds(() -> world.relate(source, payload, target))
                : world.tryRelate(source, payload, target);
        assertThat(related).isEqualTo(naive.edges.relate(source, payload, target, naive::isAlive));
      }
    }

    void compareEdges() {
      World world = (World) this.world;
      for (Class<? extends Record> type : RELATIONS) {
        List<NaiveEdges.Edge> edges = naive.edges.of(type).toList();
        List<Object> actual = new ArrayList<>();
        List<Object> expected = new ArrayList<>();
        for (Entity entity : issued) {
          actual.addAll(
              List.of(
                  world.targets(entity, type),
                  world.sources(entity, type),
                  world.query(type).contains(entity)));
          List<Entity> targets =
              edges.stream()
                  .filter(edge -> edge.source().equals(entity))
                  .map(NaiveEdges.Edge::target)
                  .toList();
          List<Entity> sources =
              edges.stream()
                  .filter(edge -> edge.target().equals(entity))
                  .map(NaiveEdges.Edge::source)
                  .toList();
          expected.addAll(List.of(targets, sources, !targets.isEmpty()));
        }
        assertThat(actual).isEqualTo(expected);
        assertThat(world.links(type).size()).isEqualTo(edges.size());
        assertThat(edges)
            .allMatch(
                edge -> edge.payload().equals(world.links(type).get(edge.source(), edge.target())));
      }
    }

    void spawn(Call call) {
      List<Record> values =
          chosen(call.choice()).stream().mapToObj(type -> value(type, call.value())).toList();
      if (world instanceof FixedWorld && naive.slotsTaken() == FixedGameLayout.MAX_ENTITIES) {
        assertThat(succeeds(() -> world.spawn(values.toArray(Record[]::new)))).isFalse();
        return;
      }
      Entity entity = world.spawn(values.toArray(Record[]::new));
      assertThat(issued).doesNotContain(entity);
      issued.add(entity);
      naive.spawn(entity, values);
    }

    void move() {
      RulesSystems.move(world, 2);
      for (Entity entity :
          naive.query(List.of(Position.class, Motion.class), List.of(Frozen.class), List.of())) {
        Position at = (Position) naive.components(entity).get(Position.class);
        float[] velocity = ((Motion) naive.components(entity).get(Motion.class)).velocity();
        naive.set(entity, new Position(at.x() + velocity[0] * 2, at.y() + velocity[1] * 2));
      }
    }

    void query(Call call) {
      // ANDing two choices keeps the sets small, so that most queries match something.
      List<Class<?>> all = types(call.choice() & call.value());
      List<Class<?>> none = types((call.choice() & call.value()) >> 5);
      List<Class<?>> any = types(call.entity());
      Query query =
          world.query(all.toArray(Class<?>[]::new)).without(none.toArray(Class<?>[]::new));
      if (!any.isEmpty()) {
        query = query.anyOf(any.toArray(Class<?>[]::new));
      }
      List<Entity> expected = naive.query(all, none, any);
      assertThat(query.entities()).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(query.size()).isEqualTo(expected.size());
      assertThat(issued.stream().filter(query::contains))
          .containsExactlyInAnyOrderElementsOf(expected);
    }

    void compare() {
      assertThat(world.size()).isEqualTo(naive.alive().size());
      assertThat(world.singleton(Ties.Score.class)).isEqualTo(naive.score);
      assertThat(world.entities()).isEqualTo(new ArrayList<>(new TreeSet<>(naive.alive())));
      Map<Entity, List<Object>> actual = new HashMap<>();
      Map<Entity, List<Object>> expected = new HashMap<>();
      for (Entity entity : issued) {
        actual.put(entity, new ArrayList<>(List.of(world.isAlive(entity))));
        expected.put(entity, new ArrayList<>(List.of(naive.isAlive(entity))));
        for (Class<? extends Record> type : types) {
          actual
              .get(entity)
              .add(world.has(entity, type) ? comparable(world.get(entity, type)) : null);
          expected.get(entity).add(comparable(naive.components(entity).get(type)));
        }
      }
      assertThat(actual).isEqualTo(expected);
    }
  }
}
