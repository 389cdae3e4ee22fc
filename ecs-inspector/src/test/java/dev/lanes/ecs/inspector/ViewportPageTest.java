package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.save.Prefab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;

class ViewportPageTest extends InBrowser {
  private final World world = FleetSchema.newWorld();
  private final Entity west = spawn("West", -100, 0);
  private final Entity middle = spawn("Middle", 0, 0);
  private final Entity east = spawn("East", 100, 0);

  @Test
  void aDragSnapsTakesChildrenAlongAndIsOneStep() {
    world.relate(east, new Fleet.ChildOf(), middle);
    open(Viewport.of(Fleet.Position.class, "x", "y").yUp());
    browser.find("#snap").click();
    browser.find("#grid").sendKeys(Keys.chord(Keys.CONTROL, "a"), "25");

    mouseAt(0, 0).clickAndHold().moveByOffset(30, -20).moveByOffset(50, -120).release().perform();
    browser.await("the drop", () -> at(middle).equals(new Fleet.Position(25, 50)));
    assertThat(at(east)).isEqualTo(new Fleet.Position(125, 50));
    assertThat(at(west)).isEqualTo(new Fleet.Position(-100, 0));

    browser.pressWithControl("z");
    browser.find("#undo[aria-disabled='true']");
    browser.await("the undo", () -> at(middle).equals(new Fleet.Position(0, 0)));
    assertThat(at(east)).isEqualTo(new Fleet.Position(100, 0));
  }

  @Test
  void escapeCancelsADrag() {
    open(Viewport.of(Fleet.Position.class, "x", "y"));
    mouseAt(0, 0).clickAndHold().moveByOffset(40, 40).sendKeys(Keys.ESCAPE).release().perform();
    browser.pressWithControl("z");

    browser.awaitText("#notice", "nothing to undo");
    assertThat(at(middle)).isEqualTo(new Fleet.Position(0, 0));
  }

  @Test
  void aBoxSelectsAndTheViewPansZoomsAndFrames() {
    open(Viewport.of(Fleet.Position.class, "x", "y"));
    mouseAt(-40, -40).clickAndHold().moveByOffset(370, 80).release().perform();
    browser.awaitText("#entity-title", "2 entities");

    mouseAt(0, 60).keyDown(Keys.ALT).clickAndHold().moveByOffset(100, 0).release().perform();
    new Actions(browser.driver)
        .keyUp(Keys.ALT)
        .scrollFromOrigin(
            WheelInput.ScrollOrigin.fromElement(browser.find("#canvas"), 100, 0), 0, 347)
        .perform();
    mouseAt(100 - 147, 0).click().perform();
    browser.awaitText("#entity-title", "0v1");

    browser.press("f", Keys.ESCAPE);
    browser.awaitText("#entity-title", "No selection");
    mouseAt(0, 0).click().perform();
    browser.awaitText("#entity-title", "0v1");
  }

  @Test
  void theKeyboardSelectsNudgesAndPlaces() {
    open(Viewport.of(Fleet.Position.class, "x", "y"));
    browser.find("#grid").sendKeys(Keys.chord(Keys.CONTROL, "a"), "10");
    browser.find("#canvas").sendKeys("g]]", Keys.DOWN, Keys.chord(Keys.SHIFT, Keys.LEFT));
    browser.await("the nudges", () -> at(middle).equals(new Fleet.Position(-100, 10)));

    browser.find("#prefabs button").sendKeys(Keys.ENTER);
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.UP, Keys.ENTER);
    browser.awaitText("#entity-title", "3v1");
    assertThat(List.of(at(Entity.of(3, 1)), at(Entity.of(4, 1))))
        .containsExactly(new Fleet.Position(20, -10), new Fleet.Position(23, -10));
  }

  @Test
  void aHeldArrowIsOneStepAndMovesWholePositionsByWholeNumbers() {
    World maze = Fleet_MazeSchema.newWorld();
    Entity wall = maze.spawn(new Fleet.Wall(new short[] {0, 0}, 1, 1, 0));
    maze.spawn(new Fleet.Wall(new short[] {3, 3}, 1, 1, 0));
    play(maze, () -> {}, InspectorOption.viewport(Viewport.of(Fleet.Wall.class, "at[0]", "at[1]")));
    browser.awaitText("#coverage", "placed");
    browser.find("#canvas").sendKeys("]");

    new Actions(browser.driver)
        .keyDown(Keys.RIGHT)
        .keyDown(Keys.RIGHT)
        .keyDown(Keys.RIGHT)
        .keyUp(Keys.RIGHT)
        .perform();
    browser.await("three", () -> game.get(() -> maze.get(wall, Fleet.Wall.class).at()[0]) == 3);
    browser.pressWithControl("z");
    browser.await("none", () -> game.get(() -> maze.get(wall, Fleet.Wall.class).at()[0]) == 0);
  }

  @Test
  void aHundredThousandAreOneListAndOneDrawing() throws IOException {
    for (int i = 3; i < 100_000; i++) {
      spawn("Boat " + i, i % 400, i / 400);
    }
    open(Viewport.of(Fleet.Position.class, "x", "y"));
    browser.awaitText("#coverage", "100,000 placed");

    new Actions(browser.driver)
        .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(browser.find("#tree")), 0, 24 * 500)
        .perform();
    browser.awaitText("#e505v1", "Boat 505");
    browser.find("#tree").sendKeys(Keys.HOME);
    browser.find("#e0v1[aria-selected='true']");
    browser.driver.executeScript("document.getElementById('tree').scrollTop = 24 * 990");
    new Actions(browser.driver)
        .keyDown(Keys.SHIFT)
        .click(browser.find("#e999v1"))
        .keyUp(Keys.SHIFT)
        .perform();
    browser.awaitText("#entity-title", "1,000 entities");
    browser.find("#tree").sendKeys(Keys.END, Keys.UP);
    browser.find("#e99998v1[aria-selected='true']");
    assertThat(browser.count(".line")).isLessThan(200);

    mouseAt(0, 0).click().perform();
    browser.await(
        "a boat in the middle, revealed",
        () -> browser.find(".line[aria-selected='true']").getText().matches("(?s)[45]\\d{4}v1.*"));
    browser.photograph("dark", Path.of("target/crowd.png"));
  }

  private void open(Viewport viewport) {
    Prefab buoy =
        Prefab.of(FleetSchema.INSTANCE, new Fleet.Position(1, 1))
            .withChild(
                new Fleet.ChildOf(), Prefab.of(FleetSchema.INSTANCE, new Fleet.Position(4, 1)));
    play(world, () -> {}, InspectorOption.viewport(viewport), InspectorOption.prefab("Buoy", buoy));
    browser.awaitText("#coverage", "placed");
  }

  /** Takes pixels from the middle of the viewport. */
  private static Actions mouseAt(int x, int y) {
    return new Actions(browser.driver).moveToElement(browser.find("#canvas"), x, y);
  }

  private Entity spawn(String name, float x, double y) {
    return world.spawn(new Fleet.Name(name), new Fleet.Position(x, y));
  }

  private Fleet.Position at(Entity entity) {
    return game.get(() -> world.get(entity, Fleet.Position.class));
  }
}
