package page;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.horde.Drop;
import dev.lanes.demo.horde.Enemy;
import dev.lanes.demo.horde.HeroView;
import dev.lanes.demo.horde.Poison;
import dev.lanes.demo.horde.PositionView;
import dev.lanes.demo.horde.Shot;
import dev.lanes.demo.horde.Turret;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws each colour in one system, since changing a canvas's colour costs more than a square. */
final class Painter {
  private final CanvasRenderingContext2D pen;

  Painter(CanvasRenderingContext2D pen) {
    this.pen = pen;
  }

  void paint(World world) {
    pen.clearRect(0, 0, Arena.WIDTH, Arena.HEIGHT);
    pen.setFillStyle("#b0455a");
    PainterSystems.healthy(world, this);
    pen.setFillStyle("#63d29c");
    PainterSystems.poisoned(world, this);
    pen.setFillStyle("#ffc247");
    PainterSystems.small(world, this);
    pen.setFillStyle("#7eabff");
    PainterSystems.turret(world, this);
    pen.setFillStyle("#ffffff");
    PainterSystems.hero(world, this);
  }

  @ForEach(with = Enemy.class, without = Poison.class)
  void healthy(PositionView at) {
    square(at.x(), at.y(), 2);
  }

  @ForEach(with = Poison.class)
  void poisoned(PositionView at) {
    square(at.x(), at.y(), 2);
  }

  @ForEach(anyOf = {Drop.class, Shot.class})
  void small(PositionView at) {
    square(at.x(), at.y(), 3);
  }

  @ForEach(with = Turret.class)
  void turret(PositionView at) {
    square(at.x(), at.y(), 7);
  }

  @ForEach
  void hero(HeroView hero) {
    square(hero.x(), hero.y(), 12);
  }

  private void square(float x, float y, int half) {
    pen.fillRect((int) x - half, (int) y - half, 2 * half, 2 * half);
  }
}
