package dev.lanes.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.Entity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.schedule.Job;
import dev.lanes.ecs.schedule.Schedule;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The timeline and the profiler. */
class TimelinePageTest extends InBrowser {
  private final World world = FleetSchema.newWorld();
  private final Entity ship = world.spawn(new Fleet.Position(0, 0));

  @BeforeEach
  void open() {
    Schedule schedule = Drift.schedule(world);
    schedule.everyFrame("crew").add(Job.of("nap", (w, dt) -> LockSupport.parkNanos(8_000_000)));
    play(
        world,
        () -> schedule.advance(0.01),
        InspectorOption.timings(schedule),
        InspectorOption.timeline(64 << 20));
  }

  @Test
  void theUserScrubsBackSeesWhoWroteAFieldAndResumes() {
    browser.find("#e0v1").click();
    browser.find("#history-tab").click();
    browser.field("Position.x").click();
    browser.await("a plot", () -> browser.find("#plot").getDomAttribute("aria-label") != null);

    browser.find("#scrubber").sendKeys(Keys.HOME, Keys.RIGHT, Keys.RIGHT);
    browser.awaitText("#changes", "Position.x 1.0 → 2.0");
    browser.awaitText("#writer", "could have written it: Drift.east, Drift.bob");
    assertThat(x()).isEqualTo(2);

    browser.find("#step").click();
    browser.awaitText("#writer", "Written by Drift.east.");
    browser.awaitText("#extent", "4 kept");
    browser.find("#pause").click();
    browser.await("the game to go on", () -> x() > 10);
  }

  @Test
  void theProfilerPutsTheSlowestFirstAndSaysWhyThereIsNoKernelAlsoWhenPaused() {
    browser.find("#pause").click();
    browser.awaitText("#pause", "Resume");
    browser.open(game.inspector.url());

    browser.awaitText(".job:first-child", "crew / nap");
    browser.awaitText(".job:has([title='sea / Drift.bob'])", "it calls Math.sin");
  }

  private float x() {
    return game.get(() -> world.get(ship, Fleet.Position.class).x());
  }
}
