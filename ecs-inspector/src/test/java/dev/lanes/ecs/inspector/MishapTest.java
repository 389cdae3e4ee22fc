package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The page says what went wrong, or not quite as asked. */
class MishapTest extends InBrowser {
  private final World world = FleetSchema.newWorld();
  private final Entity ship = world.spawn(new Fleet.Position(1, 2), Fleet.ship(null));

  /** A game that can be stopped with all its threads. */
  static final class Stoppable {
    private Stoppable() {}

    public static void main(String[] args) {
      World world = FleetSchema.newWorld();
      world.spawn(new Fleet.Position(1, 2));
      Inspector inspector = Inspector.attach(world);
      System.out.println(inspector.url());
      while (ProcessHandle.current().parent().map(ProcessHandle::pid).orElse(1L) != 1) {
        inspector.poll();
        LockSupport.parkNanos(5_000_000);
      }
    }
  }

  @Test
  void aSystemThatFailsAfterAnEditPausesTheGameUntilUndoAndResume() {
    play(world, () -> world.get(ship, Fleet.Ship.class).team().name());
    browser.find("#e0v1").click();
    browser.field("Ship.team").sendKeys("null");
    browser.awaitText("#failure", "NullPointerException");
    browser.awaitText("#pause", "Resume");

    browser.find("#undo").click();
    browser.find("#pause").click();
    browser.awaitGone("#failure");
    String before = browser.find("#counts").getText();
    browser.await("more frames", () -> !browser.find("#counts").getText().equals(before));
    assertThat(browser.find("#pause").getText()).isEqualTo("Pause");
  }

  @Test
  void anEditMadeWhileEveryThreadIsStoppedIsDropped() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process child = new ProcessBuilder(java, "-cp", classPath, Stoppable.class.getName()).start();
    try (BufferedReader out = child.inputReader()) {
      browser.open(URI.create(out.readLine()));
      browser.find("#e0v1").click();
      browser.field("Position.x");

      signal("STOP", child);
      browser.press(Keys.DELETE, "n");
      browser.awaitText("#stalled", "stale");
      signal("CONT", child);

      browser.awaitText("#notice", "dropped");
      browser.awaitGone("#stalled");
      browser.find("#undo").click();
      browser.awaitText("#notice", "nothing to undo");
    } finally {
      child.destroyForcibly();
    }
  }

  @Test
  void undoSaysWhatTheGameHasOvertaken() {
    Entity boat = world.spawn();
    world.relate(boat, new Fleet.ChildOf(), ship);
    play(world, () -> {});
    browser.find("#e0v1").click();
    browser.type("Position.x", "8");
    browser.find("#undo[aria-disabled='false']");
    game.run(() -> world.set(ship, new Fleet.Position(9, 2)));
    browser.find("#undo").click();
    browser.awaitText("#notice", "The game had changed Position.x since, to 9.0");

    browser.find("#incoming .link").click();
    browser.find("#e1v1[aria-selected='true']");
    browser.find("#despawn").click();
    browser.awaitText("#counts", "1 entity");
    game.run(() -> world.despawn(ship));
    browser.find("#undo").click();
    browser.awaitText("#notice", "Could not bring back 1 entity whose parent");
    assertThat(game.get(world::size)).isZero();
  }

  @Test
  void undoingADespawnTakesAwayItsSparks() {
    world.observers().onRemove(Fleet.Ship.class, wreck -> List.of(world.spawn(), world.spawn()));
    play(world, () -> {});
    browser.find("#e0v1").click();
    browser.press(Keys.DELETE);
    browser.awaitText("#counts", "2 entities");

    for (String button : List.of("#undo", "#redo", "#undo")) {
      browser.find(button).click();
    }

    browser.awaitText("#notice", "had spawned 2 entities in response");
    browser.await("no sparks", () -> game.get(world::size) == 1);
  }

  @Test
  void anUploadNamesTheSingletonsThatItReplacesAndRefusesABadValue() throws IOException {
    play(world, () -> {});
    upload("{'entities': [{'components': {'Ship': {'hp': -1}}}]}");
    browser.awaitText("#notice", "hp cannot be negative");
    assertThat(game.get(world::size)).isOne();

    upload("{'singletons': {'Score': {'points': 9}}, 'entities': [{}]}");
    browser.awaitText("#notice", "replaced the world's Score");
  }

  @Test
  void clonesReferToEachOtherAndADeadReferenceIsMarked() {
    Entity boat = world.spawn(Fleet.ship(ship));
    world.relate(boat, new Fleet.ChildOf(), ship);
    world.relate(ship, new Fleet.Tows(3), boat);
    world.put(ship, Fleet.ship(boat));
    play(world, () -> {});
    browser.find("#e0v1").click();
    browser.press("d");
    browser.awaitText("#entity-title", "2v1");

    Entity shipClone = Entity.of(2, 1);
    Entity boatClone = Entity.of(3, 1);
    assertThat(browser.value("Ship.enemy")).isEqualTo("3v1");
    assertThat(game.get(() -> world.get(boatClone, Fleet.Ship.class).enemy())).isEqualTo(shipClone);
    assertThat(game.get(() -> world.targets(shipClone, Fleet.Tows.class)))
        .containsExactly(boatClone);

    game.run(() -> world.despawn(boatClone));
    browser.find(".dead [aria-label='Ship.enemy']");
  }

  private static void upload(String json) throws IOException {
    Path file = Files.writeString(downloads.resolve("upload.json"), json.replace('\'', '"'));
    browser.driver.findElement(By.id("file")).sendKeys(file.toString());
  }

  private static void signal(String name, Process process)
      throws IOException, InterruptedException {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }
}
