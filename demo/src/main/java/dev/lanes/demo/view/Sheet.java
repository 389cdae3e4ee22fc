package dev.lanes.demo.view;

import dev.lanes.demo.game.Arena;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** An image of the arena's shape, which is drawn on in the arena's units. */
final class Sheet {
  private final BufferedImage image;
  private final float scale;
  private final Color background;

  Sheet(int width, int background) {
    this.background = new Color(background);
    scale = width / Arena.WIDTH;
    image =
        new BufferedImage(
            width, Math.max(1, Math.round(Arena.HEIGHT * scale)), BufferedImage.TYPE_INT_RGB);
  }

  /** Clears the image, draws on it, and returns it. */
  BufferedImage draw(Consumer<Graphics2D> drawing) {
    Graphics2D pen = image.createGraphics();
    pen.setBackground(background);
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(scale, scale);
    pen.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    drawing.accept(pen);
    pen.dispose();
    return image;
  }
}
