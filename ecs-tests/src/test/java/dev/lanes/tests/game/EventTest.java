package dev.lanes.tests.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Migration;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.annotations.Self;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.SavedObject;
import dev.lanes.ecs.save.SavedWorld;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import dev.lanes.tests.game.Village.Bell;
import dev.lanes.tests.game.Village.Blow;
import dev.lanes.tests.game.Village.Clock;
import dev.lanes.tests.game.Village.Hp;
import dev.lanes.tests.game.Village.OnBoth;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventTest {
  static final class Log {
    final List<Integer> forces = new ArrayList<>();
  }

  @ForEach(parallel = true)
  static void strike(@Self long self, Village_HpView hp, Village_BlowSender blows) {
    blows.send(self, hp.points());
  }

  @ForEach
  static void hurt(Village_BlowView blow, Village_HpAccess hp) {
    hp.setPoints(blow.victimBits(), hp.points(blow.victimBits()) - 1);
  }

  @ForEach
  static void note(Blow blow, Log log) {
    log.forces.add(blow.force());
    if (blow.force() < 0) {
      throw new IllegalStateException("negative");
    }
  }

  @ForEach
  static void noteToo(Blow blow, Log log) {
    log.forces.add(blow.force());
  }

  @ForEach(replays = false)
  static void sound(Blow blow, Log log) {
    log.forces.add(blow.force());
  }

  @ForEach
  static void echo(Village_BlowView blow, Village_BlowSender blows, Village_ClockRef clock) {
    clock.setHour(clock.hour() + 1);
    blows.send(blow.victim(), blow.force() + 1);
  }

  @ForEach
  static void toll(Village_BellView bell, Village_ClockRef clock) {
    clock.setHour(clock.hour() + 1);
  }

  @ForEach
  static void ring(Village_ClockView clock, Village_BellSender bells) {
    for (int i = 0; i < clock.hour(); i++) {
      bells.send();
    }
  }

  @Schema(
      events = Slap.class,
      version = 2,
      components = {})
  interface Later {
    @Migration(from = 1)
    static void doubleForces(SavedWorld save) throws IOException {
      save.rename("Blow", "Slap");
      for (SavedObject slap : save.events("Slap")) {
        slap.write("force").writeLong(2 * slap.read("force").readLong());
      }
    }
  }

  @Event
  record Slap(Entity victim, long force) {}

  private final Log log = new Log();
  private final Log other = new Log();

  private static void send(AnyWorld world, int... forces) {
    Arrays.stream(forces).forEach(force -> world.send(new Blow(null, force)));
  }

  @OnBoth
  void eachReaderSeesEachEventOnceInOrderAtItsOwnRate(AnyWorld world) {
    Schedule schedule = new Schedule(world);
    Group fast = schedule.fixed("fast", 60).add(EventTestSystems.noteJob(log));
    Group slow = schedule.fixed("slow", 1).add(EventTestSystems.noteTooJob(other));
    for (int force = 0; force < 1000; force++) {
      Village_BlowSender.of(world).send(0, force);
      fast.tick();
      if (force % 333 == 0) {
        slow.tick();
      }
    }
    assertThat(log.forces)
        .isEqualTo(IntStream.range(0, 1000).boxed().toList())
        .isEqualTo(other.forces);
    assertThat(world.unread(Blow.class)).isEmpty();
  }

  @OnBoth
  void readersCalledDirectlyBothSeeWhatWasSentBeforeTheirFirstRun(AnyWorld world) {
    for (int force = 1; force <= 2; force++) {
      send(world, force);
      EventTestSystems.note(world, log);
      EventTestSystems.noteToo(world, other);
    }
    assertThat(log.forces).containsExactly(1, 2).isEqualTo(other.forces);
  }

  @OnBoth
  void aParallelSenderGivesTheOrderOfItsRows(AnyWorld world) {
    world.setThreads(4);
    IntStream.range(0, 4000).forEach(points -> world.spawn(new Hp(points)));
    world.update();
    EventTestSystems.strike(world);
    assertThat(world.unread(Blow.class))
        .isEqualTo(IntStream.range(0, 4000).mapToObj(i -> new Blow(Entity.of(i, 1), i)).toList());
  }

  @OnBoth
  void aReaderThatIsScheduledAfterItsSenderSeesTheSameTick(AnyWorld world) {
    Entity hero = world.spawn(new Hp(9));
    world.update();
    Group play =
        new Schedule(world)
            .fixed("play", 60)
            .add(EventTestSystems.strikeJob(), EventTestSystems.hurtJob());
    play.tick();
    assertThat(play.stages()).hasSize(2);
    assertThat(world.get(hero, Hp.class)).isEqualTo(new Hp(8));
  }

  @OnBoth
  void whatAReaderSendsIsForItsNextRun(AnyWorld world) {
    send(world, 1);
    for (int run = 0; run < 100; run++) {
      EventTestSystems.echo(world);
    }
    assertThat(world.singleton(Clock.class).hour()).isEqualTo(100);
    assertThat(world.unread(Blow.class)).containsExactly(new Blow(null, 101));
  }

  @OnBoth
  void aReaderThatThrowsGoesOnWithTheNextEvent(AnyWorld world) {
    send(world, 1, -1, 3);
    assertThatThrownBy(() -> EventTestSystems.note(world, log)).hasMessage("negative");
    EventTestSystems.note(world, log);
    assertThat(log.forces).containsExactly(1, -1, 3);
  }

  @OnBoth
  void eachReadersPlaceIsInSnapshotsSavesAndChecksums(AnyWorld world) throws IOException {
    EventTestSystems.noteToo(world, other);
    send(world, 1, 2);
    long before = world.checksum();
    EventTestSystems.note(world, new Log());
    assertThat(world.checksum()).isNotEqualTo(before);
    send(world, 3);

    List<AnyWorld> copies = new ArrayList<>(List.of(world.snapshot().toWorld()));
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      copies.add(Village.like(world));
      Saves.restore(copies.get(copies.size() - 1), Saves.toBytes(world, format));
    }
    for (AnyWorld copy : copies) {
      assertThat(copy.checksum()).isEqualTo(world.checksum());
      Log both = new Log();
      EventTestSystems.note(copy, both);
      assertThat(copy.diff(world).orElseThrow().toString()).contains("Blow", "EventTest.note=3");
      EventTestSystems.noteToo(copy, both);
      assertThat(both.forces).containsExactly(3, 1, 2, 3);
    }
  }

  @OnBoth
  void aRollbackReplaysEventsExceptToAReaderThatSkipsThem(AnyWorld world) {
    List<Boolean> replays = new ArrayList<>();
    Job tick =
        Job.of(
            "tick",
            (any, dt) -> {
              replays.add(world.isReplaying());
              world.setSingleton(new Clock(world.singleton(Clock.class).hour() + 1));
              send(world, world.singleton(Clock.class).hour());
            });
    Schedule schedule = new Schedule(world);
    Group play = schedule.fixed("play", 60).add(tick, EventTestSystems.noteJob(log));
    schedule.everyFrame("draw").add(EventTestSystems.soundJob(other));
    play.tick();
    Snapshot early = world.snapshot();
    schedule.advance(2 / 60.0);
    world.restore(early);
    schedule.advance(3 / 60.0);
    assertThat(log.forces).containsExactly(1, 2, 3, 2, 3, 4);
    assertThat(other.forces).containsExactly(1, 2, 3, 4);
    assertThat(replays).containsExactly(false, false, false, true, true, false);

    world.restore(early);
    world.endReplay();
    schedule.advance(1 / 60.0);
    assertThat(other.forces).containsExactly(1, 2, 3, 4, 2);
    assertThat(replays).endsWith(false);
  }

  @OnBoth
  void aReplayedTickIsSilentWhateverItSendsAndWhatFollowsIsHeard(AnyWorld world) {
    Schedule schedule = new Schedule(world);
    Group play = schedule.fixed("play", 60);
    schedule.everyFrame("draw").add(EventTestSystems.soundJob(log));
    Snapshot start = world.snapshot();
    send(world, 1);
    play.tick();
    send(world, 2);
    schedule.advance(0);

    world.restore(start);
    send(world, 99, 1);
    play.tick();
    send(world, 3);
    schedule.advance(0);

    assertThat(log.forces).containsExactly(1, 2, 3);
  }

  @Test
  void anotherWorldsSnapshotStartsNoReplay() {
    World world = Village_BothSchema.newWorld();
    Group play = new Schedule(world).fixed("play", 60).add(EventTestSystems.soundJob(log));
    send(world, 1);
    play.tick();

    world.restore(Village_BothSchema.newWorld().snapshot());

    assertThat(world.isReplaying()).isFalse();
    send(world, 2);
    play.tick();
    assertThat(log.forces).containsExactly(1, 2);
  }

  @OnBoth
  void aReaderThatFirstRanAfterACaptureIsUnknownAgainInTheReplay(AnyWorld world)
      throws IOException {
    Snapshot start = world.snapshot();
    byte[] save = Saves.toBytes(world);
    Set<Long> checksums = new HashSet<>();
    for (int replay = 0; replay < 3; replay++) {
      send(world, 1);
      EventTestSystems.note(world, log);
      checksums.add(world.checksum());
      EventTestSystems.note(world, log);
      EventTestSystems.noteToo(world, other);
      if (replay == 0) {
        world.restore(start);
      } else {
        Saves.restore(world, save);
      }
    }

    assertThat(checksums).hasSize(1);
    assertThat(other.forces).isEmpty();
  }

  @OnBoth
  void anEventWithNoReaderKeepsItsAgeInASave(AnyWorld world) throws IOException {
    Group play = new Schedule(world).fixed("play", 60);
    send(world, 1);
    play.tick();
    send(world, 2);
    AnyWorld loaded = Village.like(world);
    Saves.restore(loaded, Saves.toBytes(world));

    play.tick();
    new Schedule(loaded).fixed("play", 60).tick();

    assertThat(loaded.unread(Blow.class)).containsExactly(new Blow(null, 2));
    assertThat(loaded.checksum()).isEqualTo(world.checksum());
  }

  @OnBoth
  void aPrefabSendsNoneOfItsSavesEvents(AnyWorld world) throws IOException {
    send(world, 1);
    AnyWorld level = Village.like(world);

    Saves.loadPrefab(world.schema(), Saves.toBytes(world)).spawn(level);

    assertThat(level.unread(Blow.class)).isEmpty();
  }

  @OnBoth
  void aBurstBeyondTheLimitBlamesNoReader(AnyWorld world) {
    EventTestSystems.toll(world);
    world.setSingleton(new Clock(5));

    assertThatThrownBy(() -> EventTestSystems.ring(world))
        .hasMessageContainingAll("5 of Bell at once", "Send fewer");
  }

  @OnBoth
  void aReaderThatSkipsReplaysChangesNoChecksum(AnyWorld world) {
    AnyWorld silent = Village.like(world);
    Group loud = new Schedule(world).fixed("play", 60).add(EventTestSystems.soundJob(log));
    Group quiet = new Schedule(silent).fixed("play", 60);
    for (int tick = 0; tick < 5; tick++) {
      send(world, tick);
      send(silent, tick);
      loud.tick();
      quiet.tick();
      assertThat(world.checksum()).isEqualTo(silent.checksum());
    }
    assertThat(silent.unread(Blow.class))
        .as("with no reader, they expire")
        .containsExactly(new Blow(null, 4));
  }

  @OnBoth
  void pastTheLimitTheErrorNamesTheReaderAndNothingIsSent(AnyWorld world) {
    new Schedule(world).fixed("paused", 60).when(() -> false).add(EventTestSystems.tollJob());
    world.setSingleton(new Clock(3));
    EventTestSystems.ring(world);
    assertThatThrownBy(() -> EventTestSystems.ring(world))
        .isInstanceOf(EcsException.class)
        .hasMessageContainingAll(
            "EventTest.toll has 3 unread", "limit is 4", "forgetReader(\"EventTest.toll\")");
    assertThat(world.unread(Bell.class)).hasSize(3);

    assertThat(world.forgetReader("EventTest.toll")).isTrue();
    assertThat(world.forgetReader("EventTest.toll")).isFalse();
    for (int run = 0; run < 1000; run++) {
      EventTestSystems.ring(world);
    }
    assertThat(world.unread(Bell.class)).hasSize(4);
    assertThat(world.memory().byComponent().get(Bell.class)).isLessThan(1000);
    EventTestSystems.toll(world);
    assertThat(world.singleton(Clock.class).hour()).isEqualTo(7);
  }

  @OnBoth
  void aSavedReaderThatTheProgramLacksStopsNothing(AnyWorld world) throws IOException {
    Saves.restore(
        world,
        "{\"entities\": [], \"readers\": {\"Bell\": {\"Old.gone\": 0}}}"
            .getBytes(StandardCharsets.UTF_8));
    for (int i = 0; i < 10; i++) {
      world.send(new Bell());
      EventTestSystems.toll(world);
    }
    assertThat(world.singleton(Clock.class).hour()).isEqualTo(10);
    assertThat(world.unread(Bell.class)).isEmpty();
  }

  @OnBoth
  void aSavedReaderThatIsPastTheEndHasReadThemAll(AnyWorld world) throws IOException {
    restore(world, "'events': {'Bell': [{}]}, 'readers': {'Bell': {'EventTest.toll': 5}}");
    world.send(new Bell());
    EventTestSystems.toll(world);
    assertThat(world.singleton(Clock.class).hour()).isEqualTo(1);
  }

  @OnBoth
  void aFaultInSavedEventsIsNamed(AnyWorld world) {
    assertThatThrownBy(() -> restore(world, "'events': {'Bel': [{}]}"))
        .hasMessageContaining("there is no event \"Bel\". The nearest known name is \"Bell\"");
    assertThatThrownBy(() -> restore(world, "'readers': {'Bell': {'EventTest.toll': -1}}"))
        .hasMessageContaining("\"EventTest.toll\" has read -1 events. Give a count of 0 or more");
  }

  private static void restore(AnyWorld world, String keys) throws IOException {
    String json = "{'entities': [], " + keys + "}";
    Saves.restore(world, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void unreadEventsMigrate() throws IOException {
    World old = Village_BothSchema.newWorld();
    send(old, 21);
    for (SaveOption format : List.of(SaveOption.json(), SaveOption.binary())) {
      World loaded =
          Saves.load(
              EventTest_LaterSchema.INSTANCE,
              Saves.toBytes(old, format),
              LoadOption.dropUnknown(dropped -> {}));
      assertThat(loaded.unread(Slap.class)).containsExactly(new Slap(null, 42));
    }
  }

  @OnBoth
  void misuseIsRefusedWithItsRemedy(AnyWorld world) {
    assertThatThrownBy(() -> world.spawn(new Bell())).hasMessageContaining("Bell is an event");
    assertThatThrownBy(() -> world.send(new Hp(1)))
        .hasMessageContaining("Hp is a component, not an event");
    assertThatThrownBy(() -> world.send(new Slap(null, 1))).hasMessageContaining("@Schema(events)");
    Group play =
        new Schedule(world)
            .fixed("play", 60)
            .add(Job.of("ring", (any, dt) -> world.send(new Bell())).writes(Bell.class));
    assertThatThrownBy(play::tick).hasMessageContaining("Take its sender as a parameter");
    assertThat(world.diff(Village.like(world))).isEmpty();
  }
}
