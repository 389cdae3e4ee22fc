package dev.lanes.demo.view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** An image with discs drawn straight into its array, which suits 100,000 tiny ones a frame. */
final class Pixels {
  private final BufferedImage image;
  private final int[] rgb;
  private final int width;
  private final int height;

  Pixels(int width, int height) {
    this.width = width;
    this.height = height;
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  BufferedImage image() {
    return image;
  }

  void clear(int colour) {
    Arrays.fill(rgb, colour);
  }

  /** Draws a solid disc with a smooth edge. */
  void disc(float x, float y, float radius, int colour) {
    spot(x, y, radius + 0.5f, 1, colour);
  }

  /** Draws a disc that fades from its centre to nothing at its edge. */
  void glow(float x, float y, float radius, int colour) {
    spot(x, y, radius, 0.55f / radius, colour);
  }

  /** Opacity starts from 0 at the radius, and rises by the slope with each pixel inwards. */
  private void spot(float x, float y, float radius, float slope, int colour) {
    int left = Math.max(0, (int) (x - radius + 0.5f));
    int right = Math.min(width, (int) (x + radius + 0.5f));
    int bottom = Math.min(height, (int) (y + radius + 0.5f));
    for (int row = Math.max(0, (int) (y - radius + 0.5f)); row < bottom; row++) {
      float dy = row + 0.5f - y;
      for (int column = left; column < right; column++) {
        float dx = column + 0.5f - x;
        float opacity = (radius - (float) Math.sqrt(dx * dx + dy * dy)) * slope;
        int at = row * width + column;
        rgb[at] = Palette.mix(rgb[at], colour, opacity);
      }
    }
  }
}
