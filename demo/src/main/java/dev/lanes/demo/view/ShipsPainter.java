package dev.lanes.demo.view;

import dev.lanes.demo.ships.Hull;
import dev.lanes.demo.ships.Lifetime;
import dev.lanes.demo.ships.Position;
import dev.lanes.demo.ships.Ship;
import dev.lanes.demo.ships.Shot;
import dev.lanes.demo.ships.Team;
import dev.lanes.demo.ships.Turret;
import dev.lanes.demo.ships.Velocity;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Draws a battle, in the arena's units. */
final class ShipsPainter implements Painter {
  private static final Color RED = new Color(Palette.RED);
  private static final Color BLUE = new Color(Palette.BLUE);
  private static final Color SPARK = new Color(Palette.TAGGED);
  private static final Color STEEL = new Color(Palette.TEXT);
  static final Path2D OUTLINE = outline();

  private final World world;
  private final Sheet sheet;

  ShipsPainter(World world, int width) {
    this.world = world;
    sheet = new Sheet(width, Palette.FLOOR);
  }

  @Override
  public BufferedImage paint() {
    return sheet.draw(this::draw);
  }

  private void draw(Graphics2D pen) {
    ShipsPainterSystems.ship(world, pen);
    ShipsPainterSystems.turret(world, pen);
    ShipsPainterSystems.shot(world, pen);
    ShipsPainterSystems.spark(world, pen);
  }

  /** The fill fades as the hull is shot away. */
  @ForEach
  static void ship(Ship ship, Hull hull, Position at, Velocity velocity, Graphics2D pen) {
    AffineTransform place = AffineTransform.getTranslateInstance(at.x(), at.y());
    place.rotate(velocity.x(), velocity.y());
    var shape = place.createTransformedShape(OUTLINE);
    Color colour = colourOf(ship.team());
    pen.setColor(
        new Color(Palette.mix(Palette.FLOOR, colour.getRGB(), 0.7f * hull.left() / hull.full())));
    pen.fill(shape);
    pen.setColor(colour);
    pen.draw(shape);
  }

  @ForEach
  static void turret(Turret turret, Position at, Graphics2D pen) {
    pen.setColor(STEEL);
    dot(pen, at, 5);
    line(pen, at, turret.aimX() * 12, turret.aimY() * 12);
  }

  @ForEach
  static void shot(Shot shot, Position at, Velocity velocity, Graphics2D pen) {
    pen.setColor(colourOf(shot.team()));
    line(pen, at, -velocity.x() / 40, -velocity.y() / 40);
  }

  @ForEach(without = Shot.class)
  static void spark(Lifetime life, Position at, Graphics2D pen) {
    pen.setColor(SPARK);
    dot(pen, at, 1 + 4 * life.seconds());
  }

  private static void dot(Graphics2D pen, Position at, float radius) {
    pen.fill(new Ellipse2D.Float(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius));
  }

  private static void line(Graphics2D pen, Position from, float x, float y) {
    pen.draw(new Line2D.Float(from.x(), from.y(), from.x() + x, from.y() + y));
  }

  private static Color colourOf(Team team) {
    return team == Team.RED ? RED : BLUE;
  }

  private static Path2D outline() {
    Path2D outline = new Path2D.Float();
    outline.moveTo(32, 0);
    outline.quadTo(10, 17, -25, 9);
    outline.lineTo(-25, -9);
    outline.quadTo(10, -17, 32, 0);
    outline.closePath();
    return outline;
  }
}
