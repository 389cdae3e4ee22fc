package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.Snapshot;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Saves;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class PageTest extends InBrowser {
  private final World world = FleetSchema.newWorld();
  private final Entity ship =
      world.spawn(new Fleet.Name("Flagship"), new Fleet.Position(1, 2), Fleet.ship(null));

  @BeforeEach
  void open() {
    Schedule schedule = new Schedule(world);
    schedule.everyFrame("physics").add(Job.of("drift", (w, dt) -> drift()));
    play(world, () -> schedule.advance(0.01), InspectorOption.timings(schedule));
    browser.find("#e0v1").click();
  }

  @Test
  void anEditReachesTheWorldAndCanBeUndone() {
    browser.type("Ship.serial", "9007199254740993");
    browser.find("#undo[aria-disabled='false']");
    assertThat(ship().serial()).isEqualTo(9007199254740993L);
    browser.field("Ship.serial").sendKeys(Keys.chord(Keys.CONTROL, "z"));
    browser.await("the undo", () -> ship().serial() == 7 && value("Ship.serial").equals("7"));
    browser.find("#redo").click();
    browser.await("every digit", () -> value("Ship.serial").equals("9007199254740993"));
    browser.field("Ship.docked").click();
    browser.field("Ship.team").sendKeys("R");
    browser.await("both", () -> !ship().docked() && ship().team() == Fleet.Team.RED);
  }

  @Test
  void aBadValueGetsItsMessageBesideTheField() {
    browser.type("Ship.hp", "300");
    browser.awaitText(".field:has([aria-label='Ship.hp']) .error", "300");
    assertThat(ship().hp()).isEqualTo(90);
    browser.field("Ship.hp").sendKeys(Keys.ESCAPE);
    assertThat(value("Ship.hp")).isEqualTo("90");
  }

  @Test
  void liveValuesLeaveAnEditAlone() {
    browser.field("Position.y").sendKeys(Keys.chord(Keys.CONTROL, "a"), "-12");
    game.run(() -> world.set(ship, new Fleet.Position(55, 0)));
    game.run(() -> world.remove(ship, Fleet.Name.class));
    browser.await("the live value", () -> value("Position.x").equals("55.0"));
    assertThat(value("Position.y")).isEqualTo("-12");
    game.run(() -> world.despawn(ship));
    browser.awaitText("#entity-note", "0v1 is not alive");
  }

  @Test
  void aSceneBuiltOnThePageLoadsInJavaAndUploads() throws IOException {
    browser.find("#tree").sendKeys(Keys.DELETE);
    browser.awaitText("#tree", "No entities");
    browser.find("#tree").sendKeys("n");
    browser.find("#add").click();
    browser.type("Name.name", "Base");
    browser.find("#spawn-child").click();
    browser.awaitText("#forms", "ChildOf");
    browser.find("#download-world").click();
    Path file = downloads.resolve("scene.json");
    browser.await("the download", () -> file.toFile().length() > 0);
    World loaded = Saves.load(FleetSchema.INSTANCE, file);
    Entity base = loaded.query(Fleet.Name.class).entities().get(0);
    assertThat(loaded.get(base, Fleet.Name.class).name()).isEqualTo("Base");
    assertThat(loaded.sources(base, Fleet.ChildOf.class)).hasSize(1);
    browser.driver.findElement(By.id("file")).sendKeys(file.toString());
    browser.awaitText("#counts", "4 entities");
  }

  @Test
  void markupIsShownLiterally() {
    String markup = "<img src=x><b>bold</b>";
    game.run(() -> world.set(ship, new Fleet.Name(markup)));
    browser.awaitText("#tree", markup);
    assertThat(value("Name.name")).isEqualTo(markup);
    assertThat(browser.driver.findElements(By.cssSelector("main img"))).isEmpty();
  }

  @Test
  void thePageSaysWhenTheGameIsNotCallingIn() {
    game.isPolling = false;
    browser.awaitText("#stalled", "isn't calling poll()");
    game.isPolling = true;
    browser.await("recovery", () -> !browser.driver.findElement(By.id("stalled")).isDisplayed());
  }

  /** Also leaves pictures in target/, to look at after a change of style. */
  @Test
  void theKeyboardWalksTheTree() throws IOException {
    game.run(
        () -> {
          for (int i = 1; i < 400; i++) {
            Entity other =
                world.spawn(
                    new Fleet.Name("Escort " + i), new Fleet.Position(i, 0), Fleet.ship(ship));
            if (i < 4) {
              world.relate(other, new Fleet.ChildOf(), ship);
            }
          }
        });
    browser.awaitText("#e0v1 small", "3");
    browser.find("#tree").sendKeys(Keys.ARROW_RIGHT);
    browser.find("#e1v1");
    browser.find("#tree").sendKeys(Keys.ARROW_DOWN, "p");
    browser.awaitText("#entity-title", "1v1");
    browser.awaitText("#pause", "Resume");
    browser.awaitText("#timings", "physics / drift");
    browser.awaitText("#timings small", "--add-modules");
    browser.awaitText(".field:has([aria-label='Ship.heat'])", "unsaved");
    browser.photograph("light", Path.of("target/inspector-light.png"));
    browser.photograph("dark", Path.of("target/inspector-dark.png"));
    browser.find("#tree").sendKeys(Keys.ARROW_LEFT, Keys.PAGE_DOWN);
    browser.await(
        "a later row", () -> browser.find("#entity-title").getText().matches(".* \\d\\dv1"));
  }

  @Test
  void aRestoreLeavesTheSelectionShowingTheRestoredValues() {
    Snapshot before = game.get(world::snapshot);
    browser.type("Ship.hp", "5");
    browser.find("#undo[aria-disabled='false']");
    browser.field("Ship.hp").sendKeys(Keys.ESCAPE);
    game.run(() -> world.restore(before));
    browser.await("the old value", () -> value("Ship.hp").equals("90"));
    browser.find("#undo[aria-disabled='true']");
  }

  @Test
  void anArchetypeFiltersExactlyAndShiftUpTakesARowBack() {
    game.run(() -> IntStream.range(0, 3).forEach(i -> world.spawn()));
    browser.find("#archetypes-tab").click();
    browser.awaitText("#archetypes", "No components");
    browser.driver.findElement(By.xpath("//button[.='No components']")).click();
    browser.await("three rows", () -> browser.count("#tree .line") == 3);
    browser
        .find("#tree")
        .sendKeys(Keys.HOME, Keys.chord(Keys.SHIFT, Keys.DOWN, Keys.DOWN, Keys.UP));
    browser.awaitText("#entity-title", "2 entities");
    assertThat(browser.count("#tree [aria-selected='true']")).isEqualTo(2);
  }

  @Test
  void aStepRunsOneFrameAndClosingIsReported() {
    browser.find("#tree").sendKeys("p");
    browser.awaitText("#pause", "Resume");
    double y = game.get(() -> world.get(ship, Fleet.Position.class).y());
    browser.find("#tree").sendKeys(".");
    browser.await("one step", () -> value("Position.y").equals(Double.toString(y + 1)));
    game.run(game.inspector::close);
    browser.awaitText("#stalled", "closed");
  }

  @Test
  void theLevelEditorMarksEditsUntilItSavesThem() throws IOException {
    Path file = downloads.resolve("board.json");
    try (Inspector editor = Inspector.edit(Fleet_BoardSchema.INSTANCE, file)) {
      browser.open(editor.url());
      browser.awaitText("#tree", "No entities");
      browser.find("#tree").sendKeys("n");
      browser.find("#add").click();
      browser.type("Piece.rank", "4");
      browser.type("Piece.guard", "9v9");
      browser.awaitText(".field:has([aria-label='Piece.guard']) .error", "not alive");
      browser.awaitText("#archetypes", "Piece");
      browser.awaitText("#save", "•");
      browser.field("Piece.guard").sendKeys(Keys.ESCAPE, Keys.chord(Keys.CONTROL, "s"));
      browser.awaitText("#notice", "Saved");
      browser.await("no mark", () -> browser.find("#save").getText().equals("Save"));
      World saved = Saves.load(Fleet_BoardSchema.INSTANCE, file);
      assertThat(saved.get(Entity.of(0, 1), Fleet.Piece.class).rank()).isEqualTo(4);
    }
  }

  private void drift() {
    if (world.has(ship, Fleet.Position.class)) {
      Fleet.Position at = world.get(ship, Fleet.Position.class);
      world.set(ship, new Fleet.Position(at.x(), at.y() + 1));
    }
  }

  private Fleet.Ship ship() {
    return game.get(() -> world.get(ship, Fleet.Ship.class));
  }

  private static String value(String label) {
    return browser.value(label);
  }
}
