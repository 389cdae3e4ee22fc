package dev.lanes.tests.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lanes.ecs.AnyWorld;
import dev.lanes.ecs.Commands;
import dev.lanes.ecs.EcsException;
import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.Component;
import dev.lanes.ecs.annotations.Event;
import dev.lanes.ecs.annotations.Field;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Relation;
import dev.lanes.ecs.annotations.Schema;
import dev.lanes.ecs.fixed.FixedWorld;
import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.HashLog;
import dev.lanes.ecs.schedule.HashLog.Drift;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  @Component
  record Tally(long count) {}

  @Component
  record Notes(
      @Field(codec = MarksCodec.class) BitSet marks, @Field(serializable = false) Object scratch) {}

  @Relation
  record Owes(long sum) {}

  @Event
  record Bell(long time) {}

  @Schema(
      components = {Tally.class, Notes.class},
      relations = Owes.class,
      events = Bell.class)
  interface Books {}

  @Schema(components = Tally.class, maxEntities = 64)
  interface Bounded {}

  static final class MarksCodec implements Codec<BitSet> {
    @Override
    public void write(BitSet marks, ValueWriter out, CodecContext context) throws IOException {
      out.writeBytes(marks.toByteArray());
    }

    @Override
    public BitSet read(ValueReader in, CodecContext context) throws IOException {
      return BitSet.valueOf(in.readBytes());
    }
  }

  static final class Rules {
    static final Random DICE = new Random(1);

    private Rules() {}

    @ForEach
    static void count(DeterminismTest_TallyRef tally) {
      tally.setCount(tally.count() + 1);
    }

    @ForEach
    static void roll(DeterminismTest_TallyRef tally) {
      tally.setCount(DICE.nextLong());
    }

    @ForEach
    static void breed(DeterminismTest_TallyView tally, Commands commands) {
      if (tally.count() % 5 == 0) {
        commands.spawn(new Tally(1));
      }
    }

    @ForEach
    static void gamble(DeterminismTest_TallyView tally, Commands commands) {
      commands.spawn(new Tally(DICE.nextLong()));
    }
  }

  private final World world = DeterminismTest_BooksSchema.newWorld();
  private final Entity clerk = world.spawn(new Tally(0), new Notes(new BitSet(), new int[1]));

  private static Group play(AnyWorld world, Job middle) {
    world.update();
    return new Schedule(world)
        .fixed("play", 60)
        .add(
            DeterminismTest_RulesSystems.countJob(),
            middle,
            DeterminismTest_RulesSystems.breedJob());
  }

  private void assertCaught(Job job, String pattern) {
    assertThatThrownBy(play(world, job).checkDeterminism(true)::tick)
        .isInstanceOf(EcsException.class)
        .message()
        .containsPattern("^Tick 0 of group play is not deterministic: " + pattern);
  }

  private void assertCaught(Runnable body, String pattern) {
    assertCaught(Job.of("culprit", (any, dt) -> body.run()), pattern);
  }

  @Test
  void aSoundGameEndsTheSameWithTheCheckInBothKindsOfWorld() {
    Set<Long> checksums = new HashSet<>();
    for (int kind = 0; kind < 4; kind++) {
      AnyWorld game =
          kind < 2
              ? DeterminismTest_BoundedSchema.newWorld()
              : DeterminismTest_BoundedSchema.newFixedWorld();
      game.setThreads(2);
      game.spawn(new Tally(0));
      Group play =
          play(game, DeterminismTest_RulesSystems.countJob()).checkDeterminism(kind % 2 == 0);
      IntStream.range(0, 12).forEach(tick -> play.tick());
      assertThat(play.ticks()).isEqualTo(12);
      assertThat(game.size()).isGreaterThan(2);
      checksums.add(game.checksum());
    }
    assertThat(checksums).hasSize(1);
  }

  @Test
  void aStaticRandom() {
    assertCaught(
        DeterminismTest_RulesSystems.rollJob(),
        "after \\S*roll, Entity\\[0v1] Tally.count was -?\\d+ in the first run and -?\\d+ in the second");
  }

  @Test
  void aRandomValueThatIsOnlyQueued() {
    assertCaught(
        DeterminismTest_RulesSystems.gambleJob(),
        "after \\S*gamble \\(commands\\), Entity\\[1v1] Tally.count was");
  }

  @Test
  void theClock() {
    assertCaught(
        () -> world.send(new Bell(System.currentTimeMillis())), "after culprit, Bell.time was");
  }

  @Test
  void stateInAResource() {
    world.setResource(AtomicLong.class, new AtomicLong());
    assertCaught(
        () -> world.set(clerk, new Tally(world.resource(AtomicLong.class).incrementAndGet())),
        "after culprit, Entity\\[0v1] Tally.count was 1 in the first run and 2 in the second");
  }

  @Test
  void changesOfStructure() {
    Entity other = world.spawn();
    List<Map.Entry<Runnable, String>> cases =
        List.of(
            Map.entry(() -> world.spawn(), "2v1] was alive in the first run and not alive"),
            Map.entry(
                () -> world.add(other, new Tally(1)),
                "1v1] Tally was present in the first run and absent"),
            Map.entry(
                () -> world.relate(clerk, new Owes(1), other),
                "0v1] Owes was to Entity\\[1v1] in the first run and absent"));
    for (Map.Entry<Runnable, String> each : cases) {
      Iterator<Runnable> runs = List.<Runnable>of(each.getKey(), () -> {}).iterator();
      assertCaught(() -> runs.next().run(), "after culprit, Entity\\[" + each.getValue());
    }
    assertCaught(
        () -> world.relate(clerk, new Owes(Rules.DICE.nextLong()), other),
        "after culprit, Owes.sum was");
  }

  @Test
  void aMutatedObjectWithACodec() {
    assertCaught(
        () -> world.get(clerk, Notes.class).marks().set(0),
        "culprit changed the object in Entity\\[0v1] Notes.marks from MessagePack c400 to MessagePack c40101");
  }

  @Test
  void aMutatedObjectWithNone() {
    assertCaught(
        () -> ((int[]) world.get(clerk, Notes.class).scratch())[0]++,
        "culprit changed the object in Entity\\[0v1] Notes.scratch from \\[0] to \\[1]");
  }

  @Test
  void aConditionThatIsNotOfTheWorld() {
    Iterator<Boolean> answers = List.of(true, false).iterator();
    assertCaught(
        Job.of("moody", (any, dt) -> {}).when(answers::next),
        "one run went on with moody, and the other with");
  }

  @Test
  void anObserver() {
    world.update();
    world.observers().onSpawn(entity -> world.set(clerk, new Tally(Rules.DICE.nextLong())));
    assertCaught(() -> world.spawn(), "after update\\(\\), Entity\\[0v1] Tally.count");
  }

  @Test
  void twoLogsGiveTheFirstSystemThatDiffers() {
    String sound = log(DeterminismTest_BoundedSchema.newWorld(), -1, -1);
    String saved =
        "\uFEFF"
            + log(DeterminismTest_BoundedSchema.newFixedWorld(), -1, -1).replace("\n", " \r\n")
            + "\n";
    String skipping = log(DeterminismTest_BoundedSchema.newWorld(), -1, 8);

    assertThat(HashLog.firstDrift(sound, saved)).isNull();
    assertThat(HashLog.firstDrift(sound, log(DeterminismTest_BoundedSchema.newWorld(), 7, -1)))
        .isEqualTo(new Drift(7, "odd one"));
    assertThat(HashLog.firstDrift(sound, log(DeterminismTest_BoundedSchema.newWorld(), 2, -1)))
        .isEqualTo(new Drift(5, "(start)"));
    assertThat(List.of(HashLog.firstDrift(sound, skipping), HashLog.firstDrift(skipping, sound)))
        .containsOnly(new Drift(8, "odd one"));
    assertThatThrownBy(() -> HashLog.firstDrift(sound, "")).hasMessageContaining("second log");
    assertThatThrownBy(() -> HashLog.firstDrift(sound + "x", sound))
        .hasMessageContaining("of the first log is not a tick");
    assertThatThrownBy(() -> HashLog.firstDrift(sound, new HashLog(1, () -> 0).text()))
        .hasMessageContaining("no tick in common");
  }

  /** Keeps the last 5 of 10 ticks, of which one is rolled back and run again. */
  private static String log(AnyWorld peer, int wrongTick, int skippedTick) {
    Entity entity = peer.spawn(new Tally(0));
    long[] now = {0};
    HashLog log = new HashLog(5, () -> now[0]);
    Job odd =
        Job.of(
            "odd one",
            (any, dt) ->
                any.merge(
                    entity,
                    new Tally(now[0] == wrongTick ? 2 : 1),
                    (a, b) -> new Tally(a.count() + b.count())));
    Group play = play(peer, odd.when(() -> now[0] != skippedTick)).recordHashes(log);
    if (peer instanceof FixedWorld) {
      play.add(Job.of("a sound that the others lack", (any, dt) -> {}));
    }
    for (; now[0] < 10; now[0]++) {
      Snapshot before = peer.snapshot();
      play.tick();
      if (peer instanceof FixedWorld && now[0] == 6) {
        peer.restore(before);
        play.tick();
      }
    }
    return log.text();
  }
}
