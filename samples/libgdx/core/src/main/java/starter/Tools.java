package starter;

import com.badlogic.gdx.assets.AssetManager;
import dev.lanes.ecs.inspector.Inspector;
import dev.lanes.ecs.inspector.InspectorOption;
import dev.lanes.ecs.inspector.Viewport;
import dev.lanes.ecs.save.Prefab;
import dev.lanes.ecs.save.SaveException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import starter.art.Art;
import starter.components.Coin;
import starter.components.Player;
import starter.components.Position;
import starter.components.Size;
import starter.components.Solid;
import starter.components.Sprite;
import starter.components.StarterSchema;
import starter.components.Stride;
import starter.components.Velocity;
import starter.play.Simulation;

/** The inspector and the level editor, and the prefabs that both can place. */
final class Tools {
  private static final Viewport VIEWPORT =
      Viewport.of(Position.class, "x", "y")
          .size(Size.class, "width", "height")
          .rotation(Position.class, "angle")
          .colour(Solid.class, "kind")
          .yUp();

  private Tools() {}

  static Inspector inspect(Simulation simulation, AssetManager assets) {
    return Inspector.attach(
        simulation.world(),
        options(
            assets,
            InspectorOption.timings(simulation.schedule()),
            InspectorOption.timeline(64 << 20)));
  }

  static Inspector edit(Path level, AssetManager assets, Consumer<Path> play) throws SaveException {
    return Inspector.edit(
        StarterSchema.INSTANCE,
        level,
        options(
            assets,
            InspectorOption.resource(AssetManager.class, assets),
            InspectorOption.onPlay(play)));
  }

  private static InspectorOption[] options(AssetManager assets, InspectorOption... more) {
    Size metre = new Size(1, 1);
    Velocity still = new Velocity(0, 0, 0);
    Stride unmoved = new Stride(0, 0, 0);
    Sprite tree = new Sprite(Art.TREE.in(assets), -1, false);
    Sprite brick = new Sprite(Art.BRICK.in(assets), 0, true);
    Sprite coin = new Sprite(Art.COIN.in(assets), 1, false);
    Sprite crate = new Sprite(Art.CRATE.in(assets), 2, false);
    Sprite ball = new Sprite(Art.BALL.in(assets), 3, false);

    List<InspectorOption> options = new ArrayList<>(List.of(more));
    options.add(InspectorOption.viewport(VIEWPORT));
    options.add(prefab("Tree", tree, new Size(4, 4)));
    options.add(prefab("Wall", brick, new Size(3, 0.5f), new Solid(Solid.Kind.WALL)));
    options.add(
        prefab("Coin", coin, new Size(0.67f, 0.67f), new Solid(Solid.Kind.SENSOR), new Coin()));
    options.add(prefab("Crate", crate, metre, new Solid(Solid.Kind.BOX), still, unmoved));
    options.add(
        prefab("Player", ball, metre, new Solid(Solid.Kind.BALL), still, unmoved, new Player()));
    return options.toArray(InspectorOption[]::new);
  }

  private static InspectorOption prefab(String name, Record... components) {
    Prefab prefab = Prefab.of(StarterSchema.INSTANCE, components).with(0, new Position(0, 0, 0));
    return InspectorOption.prefab(name, prefab);
  }
}
