package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.base.Kind;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every kind of state must do. A new {@link Kind} does not compile until it is described here.
 */
class PartsTest {
  @Schema(
      components = {Row.class, Rare.class, Only.class},
      relations = Edge.class,
      events = Sent.class)
  interface Growing {}

  @Schema(
      components = {Row.class, Rare.class, Only.class},
      events = Sent.class,
      maxEntities = 8)
  interface Fixed {}

  @Component
  record Row(int value, Entity other) {}

  @Component(sparse = true)
  record Rare(int value, Entity other) {}

  @Component(singleton = true)
  record Only(int value, Entity other) {}

  @Relation
  record Edge(int value, Entity other) {}

  @Event
  record Sent(int value, Entity other) {}

  private static final Entity OWNER = Entity.of(0, 1);
  private static final Entity TARGET = Entity.of(1, 1);

  /** One kind of part in one kind of world, with a row that has a value and a reference. */
  record Subject(Kind kind, boolean isSparse, boolean isFixed) {
    AnyWorld empty() {
      return isFixed ? PartsTest_FixedSchema.newFixedWorld() : PartsTest_GrowingSchema.newWorld();
    }

    AnyWorld filled(int value) {
      AnyWorld world = empty();
      world.spawn();
      world.spawn();
      Runnable add =
          switch (kind) {
            case COMPONENT -> () -> world.add(OWNER, record(value, TARGET));
            case SINGLETON -> () -> world.setSingleton(record(value, TARGET));
            case RELATION -> () -> ((World) world).relate(OWNER, record(value, TARGET), TARGET);
            case EVENT -> () -> world.send(record(value, TARGET));
          };
      add.run();
      world.update();
      return world;
    }

    Record record(int value, Entity other) {
      return switch (kind) {
        case COMPONENT -> isSparse ? new Rare(value, other) : new Row(value, other);
        case SINGLETON -> new Only(value, other);
        case RELATION -> new Edge(value, other);
        case EVENT -> new Sent(value, other);
      };
    }

    Record read(AnyWorld world, Entity owner, Entity target) {
      return switch (kind) {
        case COMPONENT -> world.get(owner, record(0, null).getClass());
        case SINGLETON -> world.singleton(Only.class);
        case RELATION -> ((World) world).links(Edge.class).get(owner, target);
        case EVENT -> world.unread(Sent.class).get(world.unread(Sent.class).size() - 1);
      };
    }

    void assertHolds(AnyWorld world, int value) {
      assertThat(read(world, OWNER, TARGET)).isEqualTo(record(value, TARGET));
    }
  }

  static Stream<Subject> subjects() {
    return Stream.of(false, true)
        .flatMap(
            isFixed ->
                Stream.concat(
                    Stream.of(Kind.values()).map(kind -> new Subject(kind, false, isFixed)),
                    Stream.of(new Subject(Kind.COMPONENT, true, isFixed))))
        .filter(subject -> subject.kind != Kind.RELATION || !subject.isFixed);
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isInChecksumsAndDiffs(Subject subject) {
    AnyWorld world = subject.filled(1);

    assertThat(world.checksum())
        .isEqualTo(subject.filled(1).checksum())
        .isNotEqualTo(subject.filled(2).checksum());
    assertThat(world.diff(subject.filled(1))).isEmpty();
    assertThat(world.diff(subject.filled(2)).orElseThrow().toString())
        .contains(subject.record(0, null).getClass().getSimpleName() + ".value");
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isInSnapshots(Subject subject) {
    AnyWorld world = subject.filled(1);
    Snapshot filled = world.snapshot();

    world.restore(subject.empty().snapshot());
    assertThat(world.diff(subject.empty())).isEmpty();
    world.restore(filled);
    subject.assertHolds(world, 1);
    subject.assertHolds(filled.toWorld(), 1);
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isInSavesAndPatches(Subject subject) throws IOException {
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      AnyWorld world = subject.empty();
      Saves.restore(world, Saves.toBytes(subject.filled(1), format));
      subject.assertHolds(world, 1);

      assertThat(Saves.apply(world, Saves.toBytes(subject.filled(2), format))).isEmpty();
      // A patch overwrites values, and an event is none.
      subject.assertHolds(world, subject.kind == Kind.EVENT ? 1 : 2);

      Saves.restore(world, "{\"entities\": []}".getBytes(StandardCharsets.UTF_8));
      assertThat(world.diff(subject.empty())).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isInPrefabsWithItsReferenceRemapped(Subject subject) throws IOException {
    AnyWorld world = subject.filled(1);

    // Only a save of a whole world has events.
    byte[] save =
        subject.kind == Kind.EVENT
            ? Saves.toBytes(subject.filled(2))
            : Saves.toBytes(
                subject.filled(2),
                SaveOption.only(OWNER, TARGET),
                SaveOption.singleton(Only.class));
    List<Entity> copy = Saves.loadInto(world, save);
    world.update();

    assertThat(subject.read(world, copy.get(0), copy.get(1)))
        .isEqualTo(subject.record(2, copy.get(1)));
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isInClones(Subject subject) {
    AnyWorld world = subject.filled(1);

    Entity clone = world.spawnCopy(OWNER);
    world.update();

    assertThat(subject.read(world, clone, TARGET)).isEqualTo(subject.record(1, TARGET));
  }

  /** The inspector's undo relies on this, and on saves and clones. */
  @ParameterizedTest
  @MethodSource("subjects")
  void hasItsReferencesReplaced(Subject subject) {
    AnyWorld world = subject.filled(1);

    world.replaceReferences(Map.of(TARGET, OWNER));

    assertThat(subject.read(world, OWNER, TARGET)).isEqualTo(subject.record(1, OWNER));
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void isCountedAndSurvivesATrimAndAConversion(Subject subject) {
    AnyWorld world = subject.filled(1);

    world.trim();

    subject.assertHolds(world, 1);
    assertThat(world.memory().byComponent().get(subject.record(0, null).getClass()))
        .isGreaterThanOrEqualTo(8);
    if (world instanceof FixedWorld fixed) {
      subject.assertHolds(fixed.toWorld(), 1);
      assertThat(FixedWorld.from(fixed.toWorld()).toBytes()).isEqualTo(fixed.toBytes());
    }
  }
}
