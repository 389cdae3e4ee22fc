package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Lists, sets, maps, arrays and events. */
class CollectionPageTest extends InBrowser {
  private final World world = Fleet_PortSchema.newWorld();
  private final Entity barge =
      world.spawn(
          new Fleet.Cargo(
              List.of(new Fleet.Vec(1, 2)),
              Set.of(Fleet.Team.RED),
              Map.of("coal", 1L, "salt", 2L),
              List.of(),
              new float[12]));

  @BeforeEach
  void open() {
    play(world, () -> {});
    browser.find("#e0v1").click();
  }

  @Test
  void aListsElementsAreAddedEditedMovedAndRemoved() throws IOException {
    browser.field("Add to route").click();
    browser.type("Cargo.route.1.y", "9");
    browser.find(".item:has([aria-label='Cargo.route.1.y']) [aria-label='Move up']").click();
    awaitRoute(new Fleet.Vec(0, 9), new Fleet.Vec(1, 2));
    browser.photograph("light", Path.of("target/collections.png"));

    browser.field("Remove this element").click();
    awaitRoute(new Fleet.Vec(1, 2));
    browser.find("#undo").click();
    awaitRoute(new Fleet.Vec(0, 9), new Fleet.Vec(1, 2));
  }

  @Test
  void typingOnAfterAKeyHasMovedEditsTheSameEntry() {
    browser
        .field("Cargo.stock.0.key")
        .sendKeys(Keys.chord(Keys.CONTROL, "a"), "wool", Keys.TAB, Keys.TAB);
    browser.press("9007199254740993", Keys.ENTER);
    browser.await(
        "the entry", () -> cargo().stock().equals(Map.of("salt", 2L, "wool", 9007199254740993L)));

    browser.type("Cargo.stock.0.key", "wool");
    browser.awaitText("#forms", "already has that");
    assertThat(cargo().stock()).hasSize(2);
  }

  @Test
  void keysThatLookLikeOneNumberAreStillTwoStrings() {
    browser.type("Cargo.stock.0.key", "v1");
    browser.await("the first key", () -> cargo().stock().containsKey("v1"));
    browser.await("its new place", () -> browser.value("Cargo.stock.0.key").equals("salt"));
    browser.type("Cargo.stock.0.key", "v1.0");
    browser.await("both", () -> cargo().stock().keySet().equals(Set.of("v1", "v1.0")));
  }

  @Test
  void aSetGainsWhatItLacksAndABoundedListStopsAtItsLength() {
    browser.field("Add to allies").click();
    browser.field("Add to allies").click();
    browser.awaitText("#notice", "no unused key");
    assertThat(cargo().allies()).containsExactly(Fleet.Team.values());

    for (int i = 0; i < 3; i++) {
      browser.field("Add to tugs").click();
    }
    browser.find("#notice.error");
    browser.type("Cargo.tugs.1", "0v1");
    browser.await("the tug", () -> barge.equals(cargo().tugs().get(1)));
    assertThat(cargo().tugs()).hasSize(2);
  }

  @Test
  void anArrayIsAGridWithItsIndexes() {
    assertThat(browser.find(".array").getText().split("\\s+"))
        .containsExactly("+0", "+1", "+2", "+3", "0", "4", "8");
    assertThat(browser.field("Cargo.depths.11").getSize().width).isGreaterThan(50);
  }

  @Test
  void anEventIsFilledInSentAndListed() {
    browser.type("Hailed.by", "0v1");
    browser.field("Hailed.words").sendKeys("Ahoy");
    browser.find("#send").click();

    browser.awaitText("#events", "1 unread");
    assertThat(game.get(() -> world.unread(Fleet.Hailed.class)))
        .containsExactly(new Fleet.Hailed(barge, "Ahoy"));
  }

  private void awaitRoute(Fleet.Vec... route) {
    browser.await("the route", () -> cargo().route().equals(List.of(route)));
  }

  private Fleet.Cargo cargo() {
    return game.get(() -> world.get(barge, Fleet.Cargo.class));
  }
}
