package dev.lanes.tests.game;

import static dev.lanes.tests.world.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.LoadOption;
import dev.lanes.ecs.save.SaveOption;
import dev.lanes.ecs.save.Saves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Each refusal names a remedy, which then works. */
class RemediesTest {
  private final World world = Space.world();
  private final Entity entity = Space.fleet(world, 2).get(0);

  @Test
  void addingTwiceInATick() {
    world.add(entity, new Space.Cargo(new int[2], "first"));
    Space.Cargo second = new Space.Cargo(new int[2], "second");

    assertThatThrownBy(() -> world.add(entity, second))
        .hasMessageContainingAll("tryAdd", "put", "merge")
        .hasMessageNotContaining("Call set");
    assertThatThrownBy(() -> world.set(entity, second))
        .hasMessageContaining("an add takes effect only then. Check has first");

    world.put(entity, second);
    world.update();
    assertThat(world.get(entity, Space.Cargo.class).label()).isEqualTo("second");
  }

  @Test
  void relatingTwiceInATick() {
    Entity other = world.spawn();
    world.relate(entity, new Space.Tows(1, null), other);

    assertRefused(() -> world.relate(entity, new Space.Tows(2, null), other), "unrelate first");

    world.unrelate(entity, Space.Tows.class, other);
    world.relate(entity, new Space.Tows(2, null), other);
    world.update();
    assertThat(world.links(Space.Tows.class).get(entity, other).length()).isEqualTo(2);
  }

  @Test
  void spawningABundle() {
    Space.Ship ship =
        new Space.Ship(
            new Space.Position(0, 0),
            new Space.Asleep(),
            new Space.Hull(1),
            new Space.Cargo(new int[2], ""));

    assertRefused(() -> world.spawn(ship), "@Bundle", "generated spawner");
  }

  @Test
  void hasGuardsEveryRead() {
    Entity gone = world.spawn(new Space.Hull(1));
    world.despawn(gone);
    for (Entity unreadable :
        Arrays.asList(world.spawn(new Space.Hull(1)), null, gone, Entity.of(0, 9))) {
      assertThatThrownBy(() -> Space_HullAccess.of(world).hp(unreadable))
          .hasMessageEndingWith("Check has first.");
      assertThat(world.has(unreadable, Space.Hull.class)).isFalse();
    }
  }

  @Test
  void reservingMoreThanAnyWorldHolds() {
    assertRefused(
        () -> Space.world().reserve(Integer.MAX_VALUE),
        "has 536870909 left, so it cannot take 2147483647 more. Ask for fewer");
  }

  @Test
  void aChecksumWithinALoopWithCallsQueued() {
    world.spawn();

    assertRefused(
        () -> world.query().forEach(each -> world.checksum()), "after the outermost loop");
  }

  @Test
  void aFailedCallbackSaysThatItsWorkStands() throws IOException {
    byte[] save = Saves.toBytes(world);
    Snapshot snapshot = world.snapshot();
    List<String> heard = new ArrayList<>();
    world.observers().onRestore(() -> heard.add("restore"));
    world.set(entity, new Space.Hull(50));

    assertStands(
        "The load", () -> Saves.restore(world, save, LoadOption.progress(this::failAtTheEnd)));
    assertThat(world.get(entity, Space.Hull.class).hp()).isZero();
    assertThat(heard).containsExactly("restore");

    assertStands(
        "The save",
        () ->
            Saves.save(
                world, new ByteArrayOutputStream(), SaveOption.progress(this::failAtTheEnd)));
    byte[] unknown =
        "{\"entities\": [{\"components\": {\"Mana\": {}}}]}".getBytes(StandardCharsets.UTF_8);
    assertStands(
        "The load",
        () -> Saves.loadInto(world, unknown, LoadOption.dropUnknown(dropped -> failAtTheEnd(1))));
    assertThat(world.size()).isEqualTo(3);

    world.observers().onRestore(() -> failAtTheEnd(1));
    assertStands("The restore", () -> world.restore(snapshot));
    assertStands("The load", () -> Saves.restore(world, save));
  }

  private void failAtTheEnd(double fraction) {
    if (fraction == 1) {
      throw new IllegalStateException("mine");
    }
  }

  private static void assertStands(String work, ThrowingCallable call) {
    Throwable thrown = catchThrowable(call);
    assertThat(thrown).isInstanceOf(IllegalStateException.class).hasMessage("mine");
    assertThat(thrown.getSuppressed())
        .singleElement()
        .asString()
        .contains(work + " has taken effect");
  }
}
