package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** What is typed goes where the user meant it to, in a game that keeps changing the values. */
class TypingTest extends InBrowser {
  /** Each is a command in the outline. */
  private static final String LETTERS = "ndp.";

  private final World world = FleetSchema.newWorld();
  private final Entity first = world.spawn(new Fleet.Name("Anna"), new Fleet.Position(0, 0));
  private final Entity second = world.spawn(new Fleet.Name("Berit"), new Fleet.Position(0, 0));

  @BeforeEach
  void open() {
    Schedule schedule = Drift.schedule(world);
    play(world, () -> schedule.advance(0.01));
    browser.find("#e0v1").click();
  }

  @Test
  void nothingRewritesTheFieldThatHasTheFocus() throws IOException {
    browser.field("Position.x").sendKeys(Keys.chord(Keys.CONTROL, "a"), "-1e6", Keys.TAB);
    String shown = browser.value("Position.y");
    browser.await("the edit to be read back", () -> browser.value("Position.x").startsWith("-9"));
    assertThat(browser.value("Position.y")).isEqualTo(shown);

    game.call("pause", "{}");
    browser.press("700", Keys.ENTER);
    browser.await("700", () -> game.get(() -> world.get(first, Fleet.Position.class).y()) == 700);
  }

  @Test
  void keysTypedAtOnceAfterAnArrowGoToTheNewSelection() throws IOException {
    browser.field("Name.name");
    game.run(() -> game.isPolling = false);
    browser.press(Keys.DOWN, Keys.ENTER, "and" + LETTERS, Keys.TAB);
    game.isPolling = true;

    browser.await("the name", () -> name(second).equals("and" + LETTERS));
    assertThat(name(first)).isEqualTo("Anna");
    assertNoCommandRan(2);
  }

  @Test
  void lettersAreNoCommandsAfterAComponentIsRemoved() throws IOException {
    browser.field("Remove Name").click();
    browser.awaitGone("[aria-label='Name.name']");
    browser.press(LETTERS, Keys.DELETE);

    assertNoCommandRan(2);
  }

  @Test
  void theFocusAndTheTextStayWhenTheEntityDiesOrLosesTheComponent() throws IOException {
    browser.field("Name.name").sendKeys("!");
    game.run(() -> world.remove(first, Fleet.Name.class));
    browser.find("article.gone");
    game.run(() -> world.despawn(first));
    browser.awaitText("#entity-note", "not alive");
    browser.press(LETTERS, Keys.DELETE);

    assertThat(browser.value("Name.name")).isEqualTo("Anna!" + LETTERS);
    assertNoCommandRan(1);
  }

  @Test
  void deleteFirstRevealsASelectionThatTheFilterHides() throws IOException {
    browser.find("#filter").sendKeys("beri");
    browser.awaitText("#pinned", "0v1, outside the filter");
    assertThat(browser.find("#tree").getText()).contains("Berit").doesNotContain("Anna");
    browser.press("x");
    browser.awaitText("#tree", "No entities match");

    browser.press(Keys.ENTER, Keys.DELETE);
    browser.awaitText("#notice", "nothing was despawned");
    browser.find("#e0v1[aria-selected='true']");
    assertNoCommandRan(2);
  }

  @Test
  void deleteIsForTheSelectionThatItWasPressedOn() {
    browser.find("#filter").sendKeys("Name", Keys.ENTER);
    game.run(() -> game.isPolling = false);
    browser.press(Keys.DELETE);
    browser.find("#e1v1").click();
    game.isPolling = true;

    browser.awaitText("#entity-title", "1v1");
    assertThat(game.get(world::entities)).containsExactly(second);
  }

  @Test
  void deleteRevealsASelectionThatIsPartlyHidden() throws IOException {
    new Actions(browser.driver)
        .keyDown(Keys.SHIFT)
        .click(browser.find("#e1v1"))
        .keyUp(Keys.SHIFT)
        .perform();
    browser.awaitText("#entity-title", "2 entities");
    browser.find("#filter").sendKeys("Berit", Keys.ENTER);
    browser.press(Keys.DELETE);

    browser.awaitText("#notice", "nothing was despawned");
    assertNoCommandRan(2);
  }

  @Test
  void theRestOfASelectionIsEditedWhenItsLastHasDied() {
    browser.find("#tree").sendKeys(Keys.chord(Keys.SHIFT, Keys.DOWN));
    browser.awaitText("#entity-note", "values of 1v1");
    game.run(() -> world.despawn(second));
    browser.awaitText("#entity-note", "values of 0v1");

    browser.type("Name.name", "Heir");
    browser.await("the edit", () -> name(first).equals("Heir"));
  }

  @Test
  void oneFieldIsEditedAcrossASelectionInOneStep() {

    browser.find("#tree").sendKeys(Keys.chord(Keys.SHIFT, Keys.DOWN));
    browser.find(".mixed [aria-label='Name.name']");
    browser.type("Name.name", "Twin");
    browser.await("both", () -> name(first).equals("Twin") && name(second).equals("Twin"));

    browser.find("#undo").click();
    browser.await("neither", () -> name(first).equals("Anna") && name(second).equals("Berit"));
  }

  private String name(Entity entity) {
    return game.get(() -> world.get(entity, Fleet.Name.class).name());
  }

  /** The page does things in order, so any command has run by the time that a later one has. */
  private void assertNoCommandRan(int entities) throws IOException {
    browser.find("#redo").click();
    browser.awaitText("#notice", "nothing to redo");
    assertThat(game.get(world::size)).isEqualTo(entities);
    assertThat(game.call("status", "{}").path("paused").asBoolean(true)).isFalse();
  }
}
