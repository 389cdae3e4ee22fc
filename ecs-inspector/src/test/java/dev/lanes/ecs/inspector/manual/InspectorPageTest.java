package dev.lanes.ecs.inspector.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lanes.ecs.World;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.inspector.Viewport;
import dev.lanes.ecs.inspector.manual.Game.Body;
import dev.lanes.ecs.inspector.manual.Game.Position;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.schedule.Group;
import dev.lanes.ecs.schedule.Schedule;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The code in the manual's page on the inspector. */
class InspectorPageTest {
  private boolean running = true;
  private int frames;

  @Test
  void aGameWithNoPageOpenRunsEveryFrame() {
    World world = GameSchema.newWorld();
    Schedule schedule = new Schedule(world);
    Group tick = schedule.everyFrame("tick");
    double dt = 0.016;

    Inspector inspector = Inspector.attach(world, InspectorOption.timings(schedule));
    System.out.println(inspector.url());

    while (running) {
      inspector.runFrame(() -> schedule.advance(dt)); // skipped while paused
      draw(world);
    }
    inspector.close();

    assertThat(tick.ticks()).isEqualTo(3);
  }

  @Test
  void aLevelEditorServesItsPageAndWritesNothingUnasked() throws IOException {
    Prefab rock = Prefab.of(GameSchema.INSTANCE, new Position(0, 0), new Body(12, 0x888888));

    Viewport viewport =
        Viewport.of(Position.class, "x", "y")
            .radius(Body.class, "radius")
            .colour(Body.class, "rgb");

    Inspector editor =
        Inspector.edit(
            GameSchema.INSTANCE,
            Path.of("levels/one.json"),
            InspectorOption.viewport(viewport),
            InspectorOption.prefab("Rock", rock));
    System.out.println(editor.url());

    try (editor;
        InputStream page = URI.create(editor.url().toString()).toURL().openStream()) {
      assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8)).contains("<html");
    }
    assertThat(Path.of("levels")).doesNotExist();
  }

  private void draw(World world) {
    running = ++frames < 3 && world.size() == 0;
  }
}
