package dev.lanes.demo.view;

import dev.lanes.demo.duel.Body;
import dev.lanes.demo.duel.Bullet;
import dev.lanes.demo.duel.Duel;
import dev.lanes.demo.duel.Fighter;
import dev.lanes.demo.duel.Fuse;
import dev.lanes.demo.duel.Peer;
import dev.lanes.demo.duel.Rules;
import dev.lanes.demo.duel.Side;
import dev.lanes.demo.game.Arena;
import dev.lanes.ecs.annotations.ForEach;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Draws what each peer of a duel believes, side by side. */
final class DuelPainter implements Painter {
  private static final float GAP = (Arena.WIDTH - 2 * Rules.SIZE) / 3;
  private static final int TOP = 120;
  private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 28);
  private static final Font FIGURES = new Font(Font.MONOSPACED, Font.PLAIN, 21);

  private final Duel duel;
  private final Sheet sheet;

  DuelPainter(Duel duel, int width) {
    this.duel = duel;
    sheet = new Sheet(width, Palette.FRAME);
  }

  @Override
  public BufferedImage paint() {
    return sheet.draw(this::draw);
  }

  private void draw(Graphics2D pen) {
    pen.translate(GAP, TOP);
    for (Peer peer : duel.peers()) {
      heading(peer, pen);
      arena(peer, pen);
      pen.translate(Rules.SIZE + GAP, 0);
    }
  }

  private static void heading(Peer peer, Graphics2D pen) {
    pen.setFont(TITLE);
    pen.setColor(colourOf(peer.side()));
    pen.drawString(peer.side() == Side.RED ? "Red's machine" : "Blue's machine", 0, -78);
    pen.setFont(FIGURES);
    pen.setColor(new Color(Palette.TEXT));
    pen.drawString(
        "tick %,d   rollbacks %,d   replayed %,d"
            .formatted(peer.tick(), peer.rollbacks(), peer.replayed()),
        0,
        -44);
    pen.setColor(new Color(Palette.DIM_TEXT));
    pen.drawString(
        "checksum %016x   delay %d ticks".formatted(peer.world().checksum(), Duel.DELAY), 0, -16);
  }

  private static void arena(Peer peer, Graphics2D pen) {
    var floor = new Rectangle2D.Float(0, 0, Rules.SIZE, Rules.SIZE);
    pen.setColor(new Color(Palette.FLOOR));
    pen.fill(floor);
    pen.setClip(floor);
    DuelPainterSystems.spark(peer.world(), pen);
    DuelPainterSystems.bullet(peer.world(), pen);
    DuelPainterSystems.fighter(peer.world(), pen);
    pen.setClip(null);
  }

  /** The fill fades as the hull is shot away. */
  @ForEach
  static void fighter(Fighter fighter, Body at, Graphics2D pen) {
    AffineTransform place = AffineTransform.getTranslateInstance(at.x(), at.y());
    place.rotate(fighter.heading());
    var shape = place.createTransformedShape(ShipsPainter.OUTLINE);
    Color colour = colourOf(fighter.side());
    float hull = 1 - (float) fighter.damage() / Rules.HULL;
    pen.setColor(new Color(Palette.mix(Palette.FLOOR, colour.getRGB(), 0.7f * hull)));
    pen.fill(shape);
    pen.setColor(colour);
    pen.draw(shape);
  }

  @ForEach
  static void bullet(Bullet bullet, Body at, Graphics2D pen) {
    pen.setColor(colourOf(bullet.side()));
    pen.draw(new Line2D.Float(at.x(), at.y(), at.x() - 1.5f * at.dx(), at.y() - 1.5f * at.dy()));
  }

  @ForEach(without = Bullet.class)
  static void spark(Fuse fuse, Body at, Graphics2D pen) {
    float radius = Math.min(5, 1 + fuse.ticks() / 10f);
    pen.setColor(new Color(Palette.TAGGED));
    pen.fill(new Ellipse2D.Float(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius));
  }

  private static Color colourOf(Side side) {
    return new Color(side == Side.RED ? Palette.RED : Palette.BLUE);
  }
}
