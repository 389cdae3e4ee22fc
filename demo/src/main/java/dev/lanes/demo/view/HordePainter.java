package dev.lanes.demo.view;

import dev.lanes.demo.game.Arena;
import dev.lanes.demo.horde.Bag;
import dev.lanes.demo.horde.Drop;
import dev.lanes.demo.horde.HeroView;
import dev.lanes.demo.horde.Horde;
import dev.lanes.demo.horde.Loot;
import dev.lanes.demo.horde.MindView;
import dev.lanes.demo.horde.Mood;
import dev.lanes.demo.horde.PoisonView;
import dev.lanes.demo.horde.PositionView;
import dev.lanes.demo.horde.Shot;
import dev.lanes.demo.horde.Turret;
import dev.lanes.ecs.World;
import dev.lanes.ecs.annotations.ForEach;
import dev.lanes.ecs.annotations.Maybe;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Locale;

/** Draws the horde game. */
final class HordePainter implements Painter {
  private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 28);
  private static final Font LINE = new Font(Font.SANS_SERIF, Font.PLAIN, 16);
  private static final int CHASING = 0xb0455a;
  private static final int CALM = 0x4a4f86;

  private final Horde game;
  private final Pixels pixels;
  private final float scale;

  HordePainter(Horde game, int width) {
    this.game = game;
    scale = width / Arena.WIDTH;
    pixels = new Pixels(width, Math.max(1, Math.round(Arena.HEIGHT * scale)));
  }

  @Override
  public BufferedImage paint() {
    World world = game.world();
    pixels.clear(Palette.FLOOR);
    HordePainterSystems.enemy(world, this);
    HordePainterSystems.drop(world, this);
    HordePainterSystems.turret(world, this);
    HordePainterSystems.shot(world, this);
    HordePainterSystems.hero(world, this);
    if (game.isPaused()) {
      paintMenu(world.singleton(Bag.class));
    }
    return pixels.image();
  }

  @ForEach
  void enemy(PositionView at, MindView mind, @Maybe PoisonView poison) {
    int colour = mind.mood() == Mood.CHASE ? CHASING : CALM;
    disc(at.x(), at.y(), 2, poison == null ? colour : Palette.GOOD_NEWS);
  }

  @ForEach(with = Drop.class)
  void drop(PositionView at) {
    disc(at.x(), at.y(), 3, Palette.TAGGED);
  }

  @ForEach(with = Turret.class)
  void turret(PositionView at) {
    disc(at.x(), at.y(), 7, Palette.BLUE);
  }

  @ForEach(with = Shot.class)
  void shot(PositionView at) {
    disc(at.x(), at.y(), 3, Palette.TEXT);
  }

  @ForEach
  void hero(HeroView hero) {
    disc(hero.x(), hero.y(), 14, Palette.TAGGED_CORE);
  }

  private void disc(float x, float y, float radius, int colour) {
    pixels.disc(x * scale, y * scale, radius * scale, colour);
  }

  private void paintMenu(Bag bag) {
    Graphics2D pen = pixels.image().createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.translate(pixels.image().getWidth() / 2 - 130, pixels.image().getHeight() / 2 - 80);
    pen.setColor(new Color(Palette.FRAME));
    pen.fillRect(0, 0, 260, 160);
    pen.setColor(new Color(Palette.TEXT));
    pen.setFont(TITLE);
    pen.drawString("Paused", 24, 46);
    pen.setFont(LINE);
    pen.translate(24, 56);
    for (Loot loot : Loot.values()) {
      String line =
          "%s: %,d"
              .formatted(loot.name().toLowerCase(Locale.ROOT), bag.counts().getOrDefault(loot, 0));
      pen.translate(0, 26);
      pen.drawString(line, 0, 0);
    }
    pen.dispose();
  }
}
